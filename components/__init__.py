"""What things are: plain data, Actions, events and the stock pieces."""
