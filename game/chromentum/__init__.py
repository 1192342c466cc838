"""Chromentum, the game of rolling Chromates."""
