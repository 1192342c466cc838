"""The list of games. No other module outside a game imports that game."""

from typing import Any

from game.chromentum.definition import CHROMENTUM
from game.elarel.definition import ELAREL
from game.kit.definition import GameDefinition

GAMES: list[GameDefinition[Any, Any]] = [CHROMENTUM, ELAREL]
