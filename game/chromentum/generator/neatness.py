"""How deliberate the Chromates and Circles look."""

from collections.abc import Sequence

from components.core.geometry import Position
from game.chromentum.generator.design import Design, Mark


def _groups(marks: Sequence[Mark]) -> list[set[Position]]:
    return [{at for at, placed in marks if placed == kind} for kind in dict.fromkeys(p for _, p in marks)]


def circles_are_tidy(design: Design) -> bool:
    symmetry = design.terrain.symmetry
    return len(symmetry.images) == 1 or all(
        len(tiles) == 1 or symmetry.is_tidy(tiles) for tiles in _groups(design.circles)
    )


def neatness(design: Design) -> int:
    """Tidy groups and few strokes score. A puzzle whose halves are the same is only one half, twice."""
    symmetry = design.terrain.symmetry
    groups = [*_groups(design.chromates), *_groups(design.circles)]
    tidy = sum(
        2 * symmetry.is_tidy(tiles) + min(len(tiles), 2) * 2 * symmetry.is_symmetric(tiles)
        for tiles in groups
    )
    crowds = [tiles for tiles in groups if len(tiles) > 1]
    repeats = any(
        crowds and all(symmetry.moved(at, image) in tiles for tiles in crowds for at in tiles)
        for image in symmetry.images[1:]
    )
    # A Circle under a Chromate is easily missed.
    hidden = len({at for at, _ in design.circles} & {at for at, _ in design.chromates})
    return tidy - 3 * repeats - 6 * hidden - len(design.terrain.strokes) - 12 * (not circles_are_tidy(design))
