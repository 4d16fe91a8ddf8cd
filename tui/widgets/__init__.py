"""The parts that screens and dialogs are built from. They know no screen."""
