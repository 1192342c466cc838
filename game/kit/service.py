"""Services: what a game keeps going behind its screens, such as an index or a worker."""


class Service:
    """A helper that outlives screens. `App.service` makes one of each kind, and calls these."""

    def update(self, seconds: float) -> bool:
        """Called every frame. True has the screens in view built again."""
        return False

    def on_new_screen(self) -> None: ...

    def on_files_changed(self) -> None: ...

    def close(self) -> None: ...
