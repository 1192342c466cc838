"""The menus that belong to no one game."""
