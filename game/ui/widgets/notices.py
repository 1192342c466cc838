"""What floats above every screen: the tooltip and passing messages."""

from dataclasses import dataclass

from game.ui.widgets import style
from game.ui.widgets.box import Box
from game.ui.widgets.obstacles import Obstacles, obstacles_of
from game.ui.widgets.ui import UI, UiOwner
from game.ui.widgets.widget import Label, Panel, Widget

POINTER_DELAY, FOCUS_DELAY = 0.6, 1.4  # seconds of stillness before a tooltip shows
MOST_TOASTS = 3


@dataclass
class Toast:
    """A message that shows for a few seconds."""

    text: str
    seconds_left: float
    top: float | None = None  # once it has been given a place


class Notices:
    """The layer above every screen, which holds the tooltip and the toasts."""

    def __init__(self, owner: UiOwner) -> None:
        self.owner = owner
        self.ui = UI(owner, self._build, menu=False)
        self.toasts: list[Toast] = []
        self.tip: tuple[str, Box] | None = None
        self._obstacles = Obstacles()

    def toast(self, text: str) -> None:
        others = [toast for toast in self.toasts if toast.text != text]
        top = next((toast.top for toast in self.toasts if toast.text == text), None)
        self.toasts = [*others, Toast(text, min(10, 2.5 + len(text) / 20), top)][-MOST_TOASTS:]
        self.ui.refresh()

    def update(self, seconds: float, beneath: UI, under: Widget | None, still_for: float) -> None:
        """`under` is the widget that is pointed at or focused, and has been for `still_for` seconds."""
        for toast in self.toasts:
            toast.seconds_left -= seconds
        toasts = [toast for toast in self.toasts if toast.seconds_left > 0]
        due = still_for >= (FOCUS_DELAY if self.owner.using_keys else POINTER_DELAY)
        tip = (under.tip, under.shown) if under and under.tip and due else None
        if tip and (clear := beneath.kept_clear) and clear.overlaps(tip[1]):
            tip = tip[0], tip[1]._replace(y=clear.y, h=clear.h)
        obstacles = obstacles_of(beneath) if toasts else self._obstacles
        if (toasts, tip, obstacles) != (self.toasts, self.tip, self._obstacles):
            self.toasts, self.tip, self._obstacles = toasts, tip, obstacles
            self.ui.refresh()

    def _build(self, ui: UI) -> None:
        taken: list[Box] = []
        # Those that have a place come first, so that a newcomer never moves them.
        for toast in sorted(self.toasts, key=lambda toast: toast.top is None):
            taken.append(self._room_for(toast, taken))
            toast.top = taken[-1].y
            self._add(taken[-1].inset(0, 4), toast.text, 15, style.fade(style.GOLD, 0.7))
        if self.tip:
            text, owner = self.tip
            box = self._bubble(text, 320, 14)
            below = owner.bottom + 8 + box.h < ui.bounds.h
            box = box.moved(owner.cx - box.w / 2, owner.bottom + 8 if below else owner.y - 8 - box.h)
            self._add(box.within(ui.bounds.inset(6)), text, 14, style.fade(style.ACCENT, 0.5))

    def _room_for(self, toast: Toast, taken: list[Box]) -> Box:
        """Where it is, unless another place hides less; of those, one near the bottom, or else the top."""
        bounds, bubble = self.ui.bounds, self._bubble(toast.text, 520, 15)
        height = bubble.h + 8
        low = int(bounds.bottom - 68 - height)
        tops: list[float] = [*range(low, low - 120, -4), *range(8, low - 120, 4)]
        if toast.top is not None and toast.top <= low:
            tops.insert(0, toast.top)
        column = Box(bounds.cx - bubble.w / 2, 0, bubble.w, bounds.h)
        places = (column._replace(y=top, h=height) for top in tops)
        return self._obstacles.within(column).clearest(places, taken)

    def _bubble(self, text: str, widest: float, size: float) -> Box:
        width = min(widest, self.ui.text_width(text[:2000], size) + 2)
        return Box(0, 0, width + 24, min(300, self.ui.text_height(text[:2000], width, size)) + 16)

    def _add(self, box: Box, text: str, size: float, edge: style.Color) -> None:
        self.ui.add(Panel(box, radius=9, edge=edge, shadow=True))
        self.ui.add(Label(box.inset(12, 8), text[:2000], size, wrap=True))
