"""The screens of the level editor and the Levelset Manager."""
