"""The level editor and the Levelset Manager as plain values, with no window."""
