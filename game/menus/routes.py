"""The table of routes: the screens that belong to no game, and then each game's own."""

from game.games import GAMES
from game.kit.routes import Route

SHARED = (
    Route("main menu", "game.menus.main_menu:MainMenu"),
    Route(
        "options",
        "game.menus.options:Options",
        "Options",
        "gear",
        "Graphics, sound, text size, keys, gamepad and mods",
    ),
    Route("credits", "game.menus.credits:Credits"),
)


def all_routes() -> list[Route]:
    return [*(route for game in GAMES for route in game.routes), *SHARED]
