"""elarel's screens."""
