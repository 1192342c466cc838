"""Undo and redo over immutable values."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """Every value that was `present`, each with the name of the edit that replaced it.

    Nothing is ever dropped, so undoing everything always gives the starting value.
    """

    def __init__(self, value: T) -> None:
        self.present = value
        self.saved: T | None = value  # None while nothing on disk matches
        self._past: list[tuple[T, str]] = []
        self._future: list[tuple[T, str]] = []
        self._joining = False

    @property
    def dirty(self) -> bool:
        return self.present != self.saved

    @property
    def undo_name(self) -> str | None:
        return self._past[-1][1] if self._past else None

    @property
    def redo_name(self) -> str | None:
        return self._future[-1][1] if self._future else None

    def record(self, value: T, name: str = "Edit", *, join: bool = False) -> bool:
        """Say whether anything changed. Edits of one name with `join` make one step, until `end_stroke`."""
        if value == self.present:
            return False
        if not (join and self._joining and self.undo_name == name):
            self._past.append((self.present, name))
        self.present, self._joining = value, join
        self._future.clear()
        return True

    def end_stroke(self) -> None:
        self._joining = False

    def undo(self) -> bool:
        return self._shift(self._past, self._future)

    def redo(self) -> bool:
        return self._shift(self._future, self._past)

    def _shift(self, source: list[tuple[T, str]], target: list[tuple[T, str]]) -> bool:
        self.end_stroke()
        if not source:
            return False
        value, name = source.pop()
        target.append((self.present, name))
        self.present = value
        return True

    def mark_saved(self) -> None:
        self.end_stroke()
        self.saved = self.present
