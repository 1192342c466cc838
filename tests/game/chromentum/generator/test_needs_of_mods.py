"""What it takes for a level to need a mod's piece."""

import pytest

from components.chromentum.actions import parse_actions
from game.chromentum.catalogue import catalogue_for
from game.chromentum.generator import piece_roles
from game.chromentum.generator.needs import NeedsAnalysis
from game.chromentum.generator.replays import fires, interplay, replay
from game.chromentum.solver.positions import chromates_in
from game.chromentum.solver.solving import solve
from game.chromentum.solver.space import explore
from game.storage.paths import SHIPPED_MODS
from tests.boards import load, write_mod

PIECES = """
components:
  Bumper: {when_bumped: [{roll: {heading: reverse, momentum: momentum}}, {sound: bump}]}
  Noisy: {when_bumped: {sound: bump}}
  Idle: {when_entered: {remove: extra}}
  Spikes: {when_entered: lose}
  Trapdoor: {fires_on_paths: true, when_entered: {remove: chromate}}
  Tag: {}
  Label: {}
  Reader: {when_bumped: {if: {beside: {around: Label}}, then: {become: floor}}}
pieces:
  bumper: {parent: wall, glyph: W, components: [Bumper]}
  red-bumper: {parent: bumper, glyph: R, look: {colour: red}}
  pink-wall: {parent: wall, glyph: P, look: {colour: hotpink}}
  noisy-wall: {parent: wall, glyph: N, components: [Noisy]}
  tagged-wall: {parent: wall, glyph: T, components: [Tag]}
  labelled-wall: {parent: wall, glyph: A, components: [Label]}
  orphan-wall: {layer: tile, glyph: O}
  hidden-base: {parent: wall, components: [Bumper]}
  derived: {parent: hidden-base, glyph: D}
  idle-slide: {parent: floor, glyph: I, components: {Idle: {}, Friction: {cost: 0}}}
  spikes: {parent: floor, glyph: X, components: [Spikes]}
  trapdoor: {parent: floor, glyph: B, components: [Trapdoor]}
  sand: {parent: floor, glyph: Y, components: {Friction: {cost: 3}}}
"""


@pytest.fixture
def mods(tmp_path):
    return [write_mod(tmp_path, PIECES)]


def analysis(board, mods, actions="move, shoot"):
    level, catalogue = load(board, actions, mods)
    return NeedsAnalysis(level, catalogue, solve(level, catalogue), strict=True)


def test_a_rebound_that_wins_needs_the_bumper(mods):
    assert analysis(".G . ~S ~s . W", mods).needs("bumper")


def test_a_bumper_that_only_stands_in_the_way_is_not_needed(mods):
    assert not analysis(".G W .g\n. W .\n. . .", mods).needs("bumper")


def test_a_piece_that_only_spoils_a_shortcut_changes_the_optimum_but_is_not_needed(mods):
    found = analysis(".G . B .g\n. _ _ .\n. . . .", mods, "shoot")
    assert found.matters("trapdoor") and not found.needs("trapdoor")


@pytest.mark.parametrize(
    ("board", "actions", "piece", "expected"),
    [
        (".G . . .S . W", "a2:c2", "bumper", True),
        (".G . . .S . W", "a2-b2", "bumper", False),
        (".G . . .S . N", "a2:c2", "noisy-wall", False),
        # It plays differently from Floor, but not through its behaviour.
        (".G . . .S I . . . .", "a2:c2", "idle-slide", False),
        (".G . . .S Y . . . .", "a2:c2", "sand", True),
        (".G . X . .", "a2-b2", "spikes", True),
    ],
)
def test_a_piece_fires_only_when_it_does_something(mods, board, actions, piece, expected):
    assert fires(*load(board, mods=mods), parse_actions(actions), piece) is expected


def test_the_pieces_that_add_nothing_are_known_without_playing(mods):
    catalogue = catalogue_for((), given=mods)
    idle = {
        name for name in piece_roles.mod_pieces(catalogue) if not piece_roles.adds_something(catalogue, name)
    }
    assert idle == {"red-bumper", "pink-wall", "noisy-wall", "tagged-wall", "orphan-wall"}
    assert piece_roles.parent_of(catalogue, "derived").name == "wall"


def test_interplay_tells_boxes_that_meet_from_boxes_that_do_not():
    def measured(board):
        level, catalogue = load(board, "step", [SHIPPED_MODS / "sokoban"])
        return interplay(level, replay(level, catalogue, solve(level, catalogue).solution))

    apart = measured(".s .S .G .S .s\n_ _ _ _ .Ss\n_ _ _ _ _")
    assert (apart.crossings, apart.returns, apart.direct, len(apart.idle)) == (0, 0, 2, 1)
    meeting = measured(". . . . . .\n.G .S . .S .s .s\n. . . . . .")
    assert meeting.crossings == 1 and not meeting.idle and meeting.interest > apart.interest


@pytest.mark.parametrize(
    ("mod", "board", "reached"),
    [
        ("paint", ".G . .S P(colour=ruby)", {(5, "gold"), (7, "ruby")}),
        ("pit", ".G . .S U .", {(7, "gold")}),
        ("pit", ".G . .S . .", {(6, "gold"), (8, "silver")}),
    ],
)
def test_the_chromates_of_a_state_space_are_read_back(mod, board, reached):
    level, catalogue = load(board, mods=[SHIPPED_MODS / mod])
    tiles, colours = chromates_in(explore(level, catalogue), catalogue)
    found = [
        set(zip(row[each != ""], each[each != ""], strict=True))
        for row, each in zip(tiles, colours, strict=True)
    ]
    assert found[0] == {(level.width, "gold"), (level.width + 2, "silver")}
    assert reached in found
