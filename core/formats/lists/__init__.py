"""Lists of players as organisers save them: sheets, then headings, then columns, then players."""
