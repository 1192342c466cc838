"""What both games share: the world, the session, undo and behaviours."""
