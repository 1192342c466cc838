"""Input: turns the pointer, keys and gamepad into Actions and commands."""
