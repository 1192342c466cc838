"""Chromentum's aiming and camera."""
