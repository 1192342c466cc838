"""What the things of every game are."""
