"""What every game builds on, above its rules and below its screens."""
