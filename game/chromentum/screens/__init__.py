"""Everything that the player sees in the window."""
