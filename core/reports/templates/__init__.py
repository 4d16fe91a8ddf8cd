"""HTML, styles and scripts."""
