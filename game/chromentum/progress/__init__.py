"""Stars, Star Points and what they unlock."""
