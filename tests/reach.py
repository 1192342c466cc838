"""What the D-pad can get to."""

from game.ui.widgets import Choice, Slider
from game.ui.widgets.ui import ARROWS


def unreachable(player):
    """The controls that no run of arrows leads to from the focus."""
    ui = player.app.screen.ui
    ui.settle()
    reached, frontier = {ui.focus}, [ui.focus]
    for start in frontier:
        for arrow in ARROWS:
            ui.set_focus(start)
            if ARROWS[arrow][1] or not isinstance(start, Slider | Choice):
                ui.press_key(arrow, 0)
            if ui.focus not in reached:
                reached.add(ui.focus)
                frontier.append(ui.focus)
    return set(ui.focusable()) - reached
