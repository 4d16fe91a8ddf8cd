"""What opens over a screen and returns a value, one subject a module. They know no screen."""
