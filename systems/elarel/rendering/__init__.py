"""elarel's map as flat sprites, and its animation."""
