"""The window and what all its screens share. Importing this package does not yet need OpenGL."""
