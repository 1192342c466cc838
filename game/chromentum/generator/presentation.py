"""A name, a theme, scenery and a camera for a candidate."""

from dataclasses import replace
from random import Random

from components.chromentum.level import MOVE_AND_SHOOT, Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from game.chromentum.generator.candidate import Candidate
from game.chromentum.generator.naming import adjectives, nouns, with_owner
from game.chromentum.generator.scenery import STYLES, with_scenery
from game.chromentum.generator.sightlines import with_clear_view

# Listed here, so that a theme which someone installs does not change what a seed gives.
_THEMES = ("quantum", "meadow", "glacier", "ember", "temple", "neon")


def with_presentation(candidate: Candidate, catalogue: Catalogue, seed: str) -> Level:
    """The seed's text and the order of the draws decide the Daily's Walls, theme and camera."""
    random = Random(f"{seed} dressing")
    style = random.choice(list(STYLES))
    # A mod may tell a Wall from an Empty tile.
    level = candidate.level if catalogue.mods else with_scenery(candidate.level, catalogue, style)
    title = f"{random.choice(adjectives(candidate.needs[0]))} {random.choice(nouns(candidate.shape))}"
    stepped = any(cell.elevation for _, cell in level.cells())
    yaw = (
        45
        if candidate.symmetry == "diagonal"
        else random.choice((-14, 0, 14) if stepped else (-10, 0, 0, 10))
    )
    # The arrows of a level that is played by directions should point the way that they look.
    camera = Camera(yaw=yaw if level.actions <= MOVE_AND_SHOOT else 0, pitch=52)
    theme = level.theme or random.choice(_THEMES)
    return with_clear_view(
        replace(level, name=with_owner(title, level), theme=theme, camera=camera), catalogue
    )
