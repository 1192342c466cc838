"""elarel's tilesets, drawn by code with Pillow."""
