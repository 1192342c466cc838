"""Routes: the names by which screens are opened, so that no screen imports another."""

from typing import NamedTuple


class Route(NamedTuple):
    """A screen's name, and its class as "module:Class". With a caption it is an entry of the main menu."""

    name: str
    screen: str
    caption: str = ""
    icon: str = ""
    tip: str = ""
    primary: bool = False  # the first such entry has a row of the menu to itself
