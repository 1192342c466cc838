"""The screen that shows the shipped Levelsets as a map."""
