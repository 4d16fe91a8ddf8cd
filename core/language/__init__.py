"""Messages in the user's language, lists, and text compared without case or accents."""
