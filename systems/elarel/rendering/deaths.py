"""How a death is shown: its words, the miner's last pose, and the marks that point at its cause."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from components.core.common import Piece
from components.core.geometry import Position
from components.elarel import pieces
from components.elarel.events import Died
from systems.elarel.rendering.art.miner import MinerPose
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.scene import Scene, dotted
from systems.elarel.rendering.sprites import EFFECTS, Sprite

ALARM = (255, 70, 70)
LEAN = 0.42  # cells
_AT_SEA = {"spider": "sea monster", "hawk": "killer sea monster"}
_WAKES = "It wakes when something leaves any of the eight cells round it, and kills once it has moved."

# By the first of these components that the killer has: the pose, the cause and the rule behind it.
_MANNERS: dict[type, tuple[MinerPose, str, str]] = {
    pieces.Pointed: (MinerPose.FELLED, "The {} shot you.", _WAKES),
    pieces.Flier: (MinerPose.CRUSHED, "The {} crushed you.", _WAKES),
    pieces.Laser: (MinerPose.BURNT, "The {}'s beam burnt you.", "Any object in the way stops a beam."),
    pieces.Stalks: (MinerPose.FELLED, "The {} rammed you.", "It charges along any clear row or column."),
    pieces.Crawls: (MinerPose.FELLED, "The {} caught you.", "It steps when you do, with a wall on its left."),
    pieces.Hunts: (MinerPose.FELLED, "The {} caught you.", "It takes one step toward you for each of yours."),
    pieces.Harmful: (MinerPose.BURNT, "The {} got you.", "It is safe to stand beside it, but not to enter."),
}


class MinerDeath(NamedTuple):
    """A death as it is told. `trail` is the way that the killer came, and ends at its cell.

    `lean` is how far from there the killer is drawn, so that it touches the miner.
    """

    cause: str
    rule: str
    pose: MinerPose
    trail: tuple[Position, ...]
    lean: tuple[float, float] = (0, 0)

    def marks(self) -> Iterator[Sprite]:
        for a, b in pairwise(self.trail[-40:]):
            yield from dotted(a, b, ALARM)
        if len(self.trail) > 1:
            yield Sprite(Art("ring"), *self.trail[0], EFFECTS, 0.7, 0.7, 0.8, ALARM)
        x, y = self.trail[-1].x + self.lean[0], self.trail[-1].y + self.lean[1]
        for size, tint in ((1.3, (30, 0, 0)), (1.24, ALARM)):
            yield Sprite(Art("ring"), x, y, EFFECTS, size, size, 1, tint)


def death_of(scene: Scene, event: Died, trail: Sequence[Position]) -> MinerDeath:
    """`trail` has the cells that the killer passed through in this turn, if it moved."""
    killer = None if event.killer is None else scene.actors.get(event.killer)
    if killer is None:
        ground = {kind for actor in scene.at(event.position) for kind in actor.traits}
        if pieces.Sea not in ground:
            return MinerDeath(event.cause, "", MinerPose.FELLED, (event.position,))
        rule = "Not even a raft crosses it." if pieces.Whirlpool in ground else "Only a raft crosses the sea."
        return MinerDeath(event.cause, rule, MinerPose.DROWNED, (event.position,))
    name = killer.traits[Piece].name
    title = scene.catalogue.pieces[name].title.lower()
    if any(pieces.Sea in each.traits for each in scene.at(killer.cell)):
        title = _AT_SEA.get(name, title)
    known = (manner for kind, manner in _MANNERS.items() if kind in killer.traits)
    pose, cause, rule = next(known, (MinerPose.FELLED, "The {} got you.", ""))
    if pose is MinerPose.BURNT and killer.sprite not in ("fire", "laser"):
        pose = MinerPose.FELLED
    dx, dy = event.position.x - killer.cell.x, event.position.y - killer.cell.y
    reach = LEAN if abs(dx) + abs(dy) == 1 and pieces.Loose in killer.traits else 0
    return MinerDeath(
        cause.format(title), rule, pose, tuple(trail) or (killer.cell,), (dx * reach, dy * reach)
    )
