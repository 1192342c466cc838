"""elarel's editor, without its screen."""
