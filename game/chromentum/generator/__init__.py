"""Making new levels: a symmetric layout, then a puzzle searched for within it."""
