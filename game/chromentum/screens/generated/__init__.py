"""Endless mode and the daily puzzle."""
