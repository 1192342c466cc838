"""Finding the campaign that a menu shows."""

import pkgutil
from typing import Any

from game.games import main_game
from game.kit.definition import GameDefinition
from game.ui.app import App
from game.ui.campaign import Campaign


def campaign_of(app: App, game: GameDefinition[Any, Any] | None = None) -> Campaign:
    """By default the main game's."""
    named = (game or main_game()).campaign
    campaign: Campaign = (pkgutil.resolve_name(named) if named else Campaign)(app)
    return campaign
