"""The start screen and the four screens of a tournament."""
