"""elarel apart from its screens: files, saved games, search, art and commands."""
