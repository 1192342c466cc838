"""Shaders, themes, fonts, sounds and example mods."""
