"""The window and what all its screens share. Importing this package does not yet need OpenGL."""

from game.app.launch import run

__all__ = ["run"]
