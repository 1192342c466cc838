"""The ideas, one module for each family."""
