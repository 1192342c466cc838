"""elarel's files: maps, notes and saved games."""
