"""elarel's level editor: its screen, canvas and panels."""
