"""elarel's components, levels, moves and events."""
