"""Routes: the names by which screens are opened, so that no screen imports another."""

from typing import NamedTuple


class Route(NamedTuple):
    """A screen's name, and its class as "module:Class". With a caption it is an entry of the main menu.

    `app.open(name)` makes the class with the app. Entries stand in the order of `game/menus/routes.py`.
    """

    name: str
    screen: str
    caption: str = ""
    icon: str = ""  # a name in `ICONS`, of game/ui/widgets/icons.py
    tip: str = ""
    primary: bool = False  # the first such entry has a row of the menu to itself
    note: str = ""  # a line beneath the caption, for one that does not explain itself
