"""Chromentum's board in 3D, and its animation."""
