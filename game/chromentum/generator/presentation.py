"""A name, a theme, scenery and a camera for a candidate."""

from dataclasses import replace
from random import Random

from components.chromentum.level import Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from game.chromentum.generator.candidate import Candidate
from game.chromentum.generator.scenery import STYLES, with_scenery
from game.chromentum.generator.sightlines import with_clear_view

# Listed here, so that a theme which someone installs does not change what a seed gives.
_THEMES = ("quantum", "meadow", "glacier", "ember", "temple", "neon")
_ADJECTIVES = {
    "slide": ("Slippery", "Frozen", "Polished", "Glassy", "Buttered"),
    "corner": ("Crooked", "Winding", "Rounded", "Twisted", "Devious"),
    "slide-corner": ("Swerving", "Dizzy", "Whirling", "Curling", "Giddy"),
    "ramp": ("Steep", "Tiered", "Lofty", "Sloping", "Rolling"),
    "fence": ("Guarded", "Divided", "Barred", "Gated", "Private"),
    "cover": ("Secret", "Shaded", "Veiled", "Sheltered", "Hidden"),
    "golds": ("Gilded", "Shared", "Twin", "Golden", "Friendly"),
    "chain": ("Crowded", "Clattering", "Linked", "Echoing", "Busy"),
}
_OTHER_ADJECTIVES = ("Curious", "Tinkered", "Uncanny", "Clockwork", "Strange")
_NOUNS = {
    "court": ("Court", "Plaza", "Cloister", "Yard", "Terrace", "Pavilion", "Garden", "Forum"),
    "circuit": ("Circuit", "Galleries", "Causeways", "Outposts", "Warren"),
    "hall": ("Hall", "Ballroom", "Arena", "Stage"),
}


def with_presentation(candidate: Candidate, catalogue: Catalogue, seed: str) -> Level:
    random = Random(f"{seed} dressing")
    level = with_scenery(candidate.level, catalogue, random.choice(list(STYLES)))
    adjective = random.choice(_ADJECTIVES.get(candidate.needs[0], _OTHER_ADJECTIVES))
    noun = random.choice(_NOUNS.get(candidate.shape, (candidate.shape.title(),)))
    stepped = any(cell.elevation for _, cell in level.cells())
    yaw = (
        45
        if candidate.symmetry == "diagonal"
        else random.choice((-14, 0, 14) if stepped else (-10, 0, 0, 10))
    )
    # The arrows of a level that tilts should point the way that they look.
    camera = Camera(yaw=0 if "tilt" in level.actions else yaw, pitch=52)
    return with_clear_view(
        replace(level, name=f"The {adjective} {noun}", theme=random.choice(_THEMES), camera=camera), catalogue
    )
