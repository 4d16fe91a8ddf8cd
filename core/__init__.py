"""The rules and the files. Nothing here draws, and nothing imports Textual."""
