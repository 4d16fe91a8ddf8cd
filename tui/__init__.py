"""The console and the command line. Neither holds a rule."""
