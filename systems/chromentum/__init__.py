"""The rules of Chromentum."""
