"""The map of Levelsets: its islands, their landmarks, and the screen that shows them."""
