"""The base of the corrections to one of pyglet's back ends."""

from typing import Any

from arcade import key


def unnamed_key(code: int) -> int:
    """The symbol that pyglet gives a key which it has no name for."""
    return code << 32


class Backend:
    """The corrections that one system needs. These defaults make none."""

    text_first = False  # a key's text comes before its press

    def __init__(self, window: Any) -> None:
        self.window = window

    def attach(self) -> None:
        """Hook into the real window. A headless one has nothing to hook into."""

    def symbol(self, symbol: int) -> int:
        return symbol

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        """The place in points, and the notches, positive away from the player."""
        return x, y, notches

    def still_down(self, symbol: int, modifiers: int) -> bool:
        """Whether a key with no release yet is really held. macOS reports none while Command is down."""
        return not modifiers & key.MOD_COMMAND

    def forget_keys(self) -> None:
        """The window lost the focus, so the releases go elsewhere."""
