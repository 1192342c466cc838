"""elarel's rules."""
