"""The compiled inner loops. Nothing here allocates: the callers own every array."""
