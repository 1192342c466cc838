"""Making levels for mods. Nothing here knows a mod, or a word of one: it plays them and reads footprints."""
