"""Shaders, themes, fonts and example mods. A package, so that no folder of the same name can shadow it."""
