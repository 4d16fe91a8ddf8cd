"""Each report is built once, as tables; the screen, text, CSV, JSON and HTML render it."""
