"""The play screen, and pictures of levels."""
