"""The window and what all its screens share. Importing this package does not yet need OpenGL."""

from game.ui.launch import run

__all__ = ["run"]
