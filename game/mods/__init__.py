"""Finding, loading and checking mods."""
