"""The main menu takes any number of entries."""

from itertools import combinations

import pytest

from components.core.faults import unknown
from game.chromentum.progress.player_progress import LATEST
from game.kit.routes import Route
from game.menus.routes import all_routes
from game.ui.widgets.icons import ICONS


def show_menu(player, count, resumable=False):
    """With `count` entries beside Map and Options. Returns their captions."""
    app = player.app
    routes = {route.name: route for route in all_routes()}
    fixed = [routes[name] for name in ("levelsets", "main menu", "options", "credits")]
    modes = [routes[name] for name in ("endless", "daily", "editor", "elarel")]
    more = [
        Route(f"game {n}", routes["options"].screen, f"Game {n}", "star", "Another") for n in range(5, 13)
    ]
    entries = [*modes, *more][:count]
    app.routes = lambda: [*fixed, *entries]
    app.sign_in(app.profiles.create("Ada"))
    if resumable:
        app.profile.put(*LATEST, {"levelset": "Tutorial", "folder": "tutorial", "shipped": True, "file": ""})
    app.open("main menu")
    player.wait(0)
    return [route.caption for route in entries]


@pytest.mark.parametrize("resumable", [False, True])
@pytest.mark.parametrize("count", [0, 3, 4, 5, 12])
def test_every_entry_can_be_reached_and_none_covers_another(player, count, resumable):
    captions = ["Continue", "Map", *show_menu(player, count, resumable), "Options", "Exit"]
    widgets = [player.find(caption) for caption in captions]
    for first, second in combinations(widgets, 2):
        # What scrolls is drawn only within its column.
        alike = first.scroll is second.scroll
        one, other = (each.box if alike or not each.scroll else each.scroll.box for each in (first, second))
        across = min(one.x + one.w, other.x + other.w) - max(one.x, other.x)
        down = min(one.y + one.h, other.y + other.h) - max(one.y, other.y)
        assert min(across, down) <= 0
    for caption in captions:
        player.hover(caption)
        assert player.app.screen.ui.hover is player.find(caption)
    player.click(captions[-3] if count > 4 else "Options")
    assert type(player.app.screen).__name__ == "Options"


def test_routes_name_icons_that_exist():
    for route in all_routes():
        assert not route.icon or route.icon in ICONS, f"{route.name}: {unknown('icon', route.icon, ICONS)}"


def test_routes_have_names_of_their_own_and_lead_to_screens(player):
    names = [route.name for route in all_routes()]
    assert len(set(names)) == len(names)
    player.app.sign_in(player.app.profiles.create("Ada"))
    for route in all_routes():
        assert type(player.app.open(route.name)).__name__ == route.screen.partition(":")[2]
        player.app.quit()
