"""The web server, and the processes that keep the site apart from the keys."""

USUAL_PORT = 8000
