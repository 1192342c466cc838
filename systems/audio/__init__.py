"""Sound effects and music, all synthesised."""
