"""The parts that screens are built from. None of them takes focus; the console hands out every key."""
