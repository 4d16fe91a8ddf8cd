"""What opens over a screen, one subject a module."""
