"""What floats above every screen: the tooltip and passing messages."""

from dataclasses import dataclass

from game.widgets import style
from game.widgets.box import Box
from game.widgets.ui import UI, Host
from game.widgets.widget import Label, Panel, Widget

POINTER_DELAY, FOCUS_DELAY = 0.6, 1.4  # seconds of stillness before a tooltip shows
MOST_TOASTS = 3


@dataclass
class Toast:
    text: str
    seconds_left: float


class Notices:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.ui = UI(host, self._build, menu=False)
        self.toasts: list[Toast] = []
        self.tip: tuple[str, Box] | None = None
        self._buttons: list[Box] = []

    def toast(self, text: str) -> None:
        others = [toast for toast in self.toasts if toast.text != text]
        self.toasts = [*others, Toast(text, min(10, 2.5 + len(text) / 20))][-MOST_TOASTS:]
        self.ui.refresh()

    def update(self, seconds: float, beneath: UI, under: Widget | None, still_for: float) -> None:
        """`under` is the widget that is pointed at or focused, and has been for `still_for` seconds."""
        for toast in self.toasts:
            toast.seconds_left -= seconds
        toasts = [toast for toast in self.toasts if toast.seconds_left > 0]
        due = still_for >= (FOCUS_DELAY if self.host.using_keys else POINTER_DELAY)
        tip = (under.tip, under.shown) if under and under.tip and due else None
        buttons = [widget.shown for widget in beneath.widgets if widget.interactive] if toasts else []
        if (toasts, tip, buttons) != (self.toasts, self.tip, self._buttons):
            self.toasts, self.tip, self._buttons = toasts, tip, buttons
            self.ui.refresh()

    def _build(self, ui: UI) -> None:
        taken: list[Box] = []
        for toast in reversed(self.toasts):
            taken.append(self._room_for(self._bubble(toast.text, 520, 15), taken))
            self._add(taken[-1].inset(0, 4), toast.text, 15, style.fade(style.GOLD, 0.7))
        if self.tip:
            text, owner = self.tip
            box = self._bubble(text, 320, 14)
            below = owner.bottom + 8 + box.h < ui.bounds.h
            box = box.moved(owner.cx - box.w / 2, owner.bottom + 8 if below else owner.y - 8 - box.h)
            self._add(box.within(ui.bounds.inset(6)), text, 14, style.fade(style.ACCENT, 0.5))

    def _room_for(self, bubble: Box, taken: list[Box]) -> Box:
        """A place near the bottom or the top that covers no other toast, and the fewest buttons."""
        bounds, height = self.ui.bounds, bubble.h + 8
        low = int(bounds.bottom - 68 - height)
        tops = [*range(low, low - 120, -4), *range(8, 200, 4)]
        places = [Box(bounds.cx - bubble.w / 2, top, bubble.w, height) for top in tops]
        return min(
            places, key=lambda box: (any(map(box.overlaps, taken)), sum(map(box.overlaps, self._buttons)))
        )

    def _bubble(self, text: str, widest: float, size: float) -> Box:
        width = min(widest, self.ui.text_width(text[:2000], size) + 2)
        return Box(0, 0, width + 24, min(300, self.ui.text_height(text[:2000], width, size)) + 16)

    def _add(self, box: Box, text: str, size: float, edge: style.Color) -> None:
        self.ui.add(Panel(box, radius=9, edge=edge, shadow=True))
        self.ui.add(Label(box.inset(12, 8), text[:2000], size, wrap=True))
