"""Making new elarel levels."""
