"""Build the Bonus machines from their sketches in scripts/machines.yaml, which explains the signs.

    python -m scripts.machines FOLDER [NAME...]

A sketch gives the tracks and their parts. The script works out elevations and the sides of Fences, adds
Chromates to the slower lanes of the finale until all land together, and puts a Circle wherever one arrives.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from components.chromentum.chromate import GOLD
from components.core.faults import Fault
from components.core.geometry import DIRECTIONS, Direction, Position
from game.chromentum.editor.sets import slug
from game.chromentum.files.level import LoadedLevel, parse_level, write_level
from game.chromentum.generator.machines import MachineRun, run_machine
from game.chromentum.generator.sightlines import with_clear_view
from game.storage.yaml_document import format_document, read_document

SKETCHES = Path(__file__).with_suffix(".yaml")
NORTH, EAST, SOUTH, WEST = DIRECTIONS
_DOWNHILL = dict(zip("^>v<n)u(", 2 * DIRECTIONS, strict=True))
_OPEN = dict(zip("LF7Jlfyj", 2 * [{NORTH, EAST}, {EAST, SOUTH}, {SOUTH, WEST}, {WEST, NORTH}], strict=True))
_UNLOADED = dict(zip("n)u(lfyj", "^>v<LF7J", strict=True))
_SIDES = dict(zip(DIRECTIONS, "nesw", strict=True))
_MIRRORED = str.maketrans("LF7Jlfyj<>()", "J7FLjyfl><)(")
_FLIPPED = str.maketrans("LF7Jlfyj^vnu", "FLJ7fljyv^un")
_TURNED = str.maketrans("LF7Jlfyj^>v<n)u(-|", "F7JLfyjl>v<^)u(n|-")
_SILVERS, _GOLDS, _LANDINGS, _FLOORS = "o!n)u(lfyj", "GO", "*@", ".@G"

Signs = dict[Position, str]
# Each tile that one Chromate's momentum passes over, with the heading in which it enters.
Track = list[tuple[Position, Direction]]


def _signs(picture: str) -> Signs:
    rows = enumerate(picture.splitlines())
    return {Position(x, y): sign for y, row in rows for x, sign in enumerate(row) if sign != " "}


def _with_images(signs: Signs, symmetry: str, width: int, height: int) -> Signs:
    def image(of: Signs, place: Callable[[int, int], tuple[int, int]], table: dict[int, int]) -> Signs:
        return {Position(*place(at.x, at.y)): sign.translate(table) for at, sign in of.items()}

    def mirrored(of: Signs) -> Signs:
        return image(of, lambda x, y: (width - 1 - x, y), _MIRRORED)

    def flipped(of: Signs) -> Signs:
        return image(of, lambda x, y: (x, height - 1 - y), _FLIPPED)

    def turned(of: Signs) -> Signs:
        return image(of, lambda x, y: (width - 1 - y, x), _TURNED)

    def half_turned(of: Signs) -> Signs:
        return mirrored(flipped(of))

    steps = {
        "none": [],
        "mirror": [mirrored],
        "flip": [flipped],
        "both": [mirrored, flipped],
        "half": [half_turned],
        "quarter": [turned, half_turned],
    }
    for step in steps[symmetry]:
        signs = step(signs) | signs
    return signs


def _track(signs: Signs, at: Position, heading: Direction) -> Track:
    track = [(at, heading)]
    while signs[at] != "*" and (sign := signs.get(at := at.step(heading), "#")) != "#":
        slope = _DOWNHILL.get(sign, heading)
        sides = _OPEN.get(sign, {slope, slope.opposite})
        if heading.opposite not in sides or (at, heading) in track:
            break
        track.append((at, heading))
        (heading,) = sides - {heading.opposite}
    return track


class Machine:
    """One sketch, with the tracks that start at its loaded Ramps and at its Shoot."""

    def __init__(self, name: str, sketch: Mapping[str, Any]) -> None:
        self.name, self._sketch = name, sketch
        drawn = _signs(sketch["picture"])
        least = max(at.x for at in drawn) + 1, max(at.y for at in drawn) + 1
        self._width, self._height = map(int, sketch.get("size", least))
        self.signs = _with_images(drawn, sketch.get("symmetry", "none"), self._width, self._height)
        starts = [(at, _DOWNHILL[sign]) for at, sign in self.signs.items() if sign in "n)u("]
        if ":" in sketch.get("solution", ""):
            by_name = {at.name: at for at in self.signs}
            gold, target = (by_name[word] for word in sketch["solution"].split(":"))
            starts += [(gold, way) for way in DIRECTIONS if target in (gold.step(way, n) for n in range(25))]
        self._tracks = [_track(self.signs, *start) for start in starts]
        self._headings = {at: heading for track in reversed(self._tracks) for at, heading in track}
        self._elevations = self._levelled()

    def _levelled(self) -> dict[Position, int]:
        """Tracks that share a tile agree on its elevation, and the lowest tile of each network is at 0."""
        waiting, found = [self._profile(track) for track in self._tracks], dict[Position, int]()
        while waiting:
            network = waiting.pop()
            while joining := next((each for each in waiting if each.keys() & network.keys()), None):
                waiting.remove(joining)
                shifts = {network[at] - joining[at] for at in joining.keys() & network.keys()}
                if len(shifts) > 1:
                    raise ValueError(
                        f"the track from {next(iter(joining)).name} crosses another at two heights"
                    )
                network |= {at: height + min(shifts) for at, height in joining.items()}
            lowest = min(network.values())
            found |= {at: height - lowest for at, height in network.items()}
        return found

    def _profile(self, track: Track) -> dict[Position, int]:
        height, profile = 0, {}
        for at, heading in track:
            slope = _DOWNHILL.get(self.signs[at])
            height -= slope == heading
            profile[at] = height
            height += slope == heading.opposite
        return profile

    def strays(self) -> list[Position]:
        """The tiles that are on no track."""
        return [at for at, sign in self.signs.items() if at not in self._headings and sign not in "#."]

    def _cell(self, at: Position, circles: Mapping[Position, str], ground: int) -> str:
        sign = self.signs.get(at, "_")
        if sign == "_":
            return sign
        tile = _UNLOADED.get(sign, sign)
        glyph = tile if tile in "^>v<#" else "." if tile in _FLOORS else "~" + tile * (tile in _OPEN)
        marks = "S" * (sign in _SILVERS) + "G" * (sign in _GOLDS)
        marks += ("g" if circles[at] == GOLD else "s") if at in circles else ""
        marks += str(self._elevations.get(at, ground) or "")
        heading = self._headings.get(at, NORTH)
        if sign == "!":
            marks += "|" + _SIDES[heading.opposite]
        elif sign == "*" and self.signs.get(at.step(heading), "#") != "#":
            marks += "|" + _SIDES[heading]
        elif sign == "=" or any(self.signs.get(at.step(way)) == "=" for way in _OPEN.get(sign, ())):
            marks += "x"
        return glyph + marks

    def _level(self, circles: Mapping[Position, str]) -> LoadedLevel:
        ground = Counter(self._elevations.values()).most_common(1)[0][0]
        board = "".join(
            " ".join(self._cell(Position(x, y), circles, ground) for x in range(self._width)) + "\n"
            for y in range(self._height)
        )
        keys = {key: self._sketch[key] for key in ("theme", "nudge", "ending") if key in self._sketch}
        keys |= {"solution": self._sketch.get("solution", ""), "proved": True, "board": board}
        keys["camera"] = {"yaw": self._sketch.get("yaw", 0), "pitch": 56}
        if "message" in self._sketch:
            keys["messages"] = [{"text": self._sketch["message"], "x": 0.5, "y": 0.17}]
        return parse_level(format_document({"format": 2, "name": self.name, **keys}))

    def _unending_run(self) -> MachineRun:
        """Gold Circles on all the landings keep the machine from being won before it has run down."""
        return run_machine(*self._level({at: GOLD for at, sign in self.signs.items() if sign in _LANDINGS}))

    def _room_before(self, landing: Position) -> list[Position]:
        """The plain tiles of its own lane on which one more Chromate would only hurry the momentum on."""
        track = max((each for each in self._tracks if landing in dict(each)), key=len)
        tiles = [at for at, _ in track]
        others = {at for each in self._tracks if landing not in dict(each) for at, _ in each}
        room: list[Position] = []
        for before, at in pairwise(tiles[: tiles.index(landing)]):
            if at in others and self.signs[at] in _SILVERS + _GOLDS:
                room = []
            elif self.signs[at] in "-|" and self.signs[before] not in _DOWNHILL and not {at, before} & others:
                room.append(at)
        return room

    def _hurry(self) -> None:
        """A strike crosses a tile in no time, so each Chromate added to a lane makes it a tick quicker."""
        arrivals = self._unending_run().arrivals
        landings = {at: arrivals[at] for at in arrivals if self.signs[at] in _LANDINGS}
        for at, tick in landings.items():
            room = self._room_before(at)
            count = min(tick - min(landings.values()), len(room))
            self.signs |= {room[(2 * n + 1) * len(room) // (2 * count)]: "o" for n in range(count)}

    def build(self) -> LoadedLevel:
        self._hurry()
        run = self._unending_run()
        circles = {at: run.ends[at] for at in run.arrivals if self.signs[at] not in _DOWNHILL}
        level, catalogue = self._level(circles)
        return LoadedLevel(with_clear_view(level, catalogue), catalogue)


def machines() -> Iterator[tuple[str, Mapping[str, Any]]]:
    yield from dict(read_document(SKETCHES).data).items()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help="all by default")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    failed = False
    for name, sketch in machines():
        if options.names and name not in options.names:
            continue
        try:
            machine = Machine(name, sketch)
            level, catalogue = machine.build()
        except (Fault, ValueError) as fault:
            print(f"{name}: {fault}")
            failed = True
            continue
        run = run_machine(level, catalogue)
        faults = [*run.faults(), *(f"{at.name} is on no track" for at in machine.strays()[:3])]
        print(f"{name}: finale of {run.finale}; {', '.join(sorted(run.parts))}", *faults, sep="\n    ")
        write_level(options.folder / f"{slug(name, 'machine')}.yaml", level, catalogue)
        failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
