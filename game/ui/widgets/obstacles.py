"""What a toast should not hide."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ui.widgets.box import Box
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.ui import UI
from game.ui.widgets.widget import Drawing, Label, Widget

TALLEST_STRIP = 64  # units; a Drawing no taller than this is taken for a line of words


class Obstacles(NamedTuple):
    """The boxes that a toast should not hide.

    `pictures` are controls with only a picture on them, which are the lesser loss on a full page.
    """

    words: tuple[Box, ...] = ()
    pictures: tuple[Box, ...] = ()

    def within(self, column: Box) -> Obstacles:
        return Obstacles(*(tuple(filter(column.overlaps, boxes)) for boxes in self))

    def clearest(self, places: Iterable[Box], taken: Sequence[Box]) -> Box:
        """The first of those that hide least."""
        costs: dict[Box, list[int]] = {}
        for place in places:
            costs[place] = [sum(map(place.overlaps, boxes)) for boxes in (taken, *self)]
            if not any(costs[place]):
                break
        return min(costs, key=costs.__getitem__)


def _has_words(widget: Widget) -> bool:
    """A Label counts even while it is blank: that is where a status will be written."""
    if isinstance(widget, Label):
        return True
    small = widget.box.h <= TALLEST_STRIP and (widget.interactive or isinstance(widget, Drawing))
    return small or bool(getattr(widget, "text", ""))


def obstacles_of(ui: UI) -> Obstacles:
    ui.settle()
    words, pictures = list[Box](), list[Box]()
    for widget in ui.widgets:
        if isinstance(widget, Scroll) or (widget.scroll and not widget.shown.overlaps(widget.scroll.box)):
            continue
        if _has_words(widget):
            words.append(widget.shown)
        elif widget.interactive:
            pictures.append(widget.shown)
    return Obstacles(tuple(words), tuple(pictures))
