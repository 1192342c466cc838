"""The screens that lead into elarel: its title, and the map of its chapters."""
