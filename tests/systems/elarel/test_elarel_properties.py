"""Whatever is on the map and whatever is played."""

import cProfile
from pathlib import Path
from random import Random

import pytest

from components.core.common import Outcome
from components.elarel.level import Map, MapCell, Terminal, legend
from components.elarel.moves import MapMove
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.saves import MapRun, from_saved, to_saved
from systems.elarel.rendering.animation import MapAnimation
from systems.elarel.rendering.scene import SceneSnapshot
from systems.elarel.rules import new_session

MOD = Path(__file__).parents[2] / "formats" / "1" / "elarel" / "mods" / "gadgets"


def random_map(seed, catalogue):
    chance, meanings = Random(seed), legend(catalogue)
    few = chance.sample(sorted(set(meanings) - {"@"}), 14) + [g for g, m in meanings.items() if m.piece.mod]
    boards, grounds = ([g for g in few if meanings[g].on_board == side] or [""] for side in (True, False))

    def cell():
        board = chance.choice(boards) * (chance.random() < 0.25)
        return MapCell(
            board, "".join(chance.choice(grounds) for _ in range(2 - len(board)) if chance.random() < 0.2)
        )

    rows = [[cell() for _ in range(7)] for _ in range(6)]
    rows[3][3], rows[5][6] = MapCell("@"), MapCell("H")
    level = Map(tuple(map(tuple, rows)))
    terminals = [Terminal(at, bool(each.board)) for at, each in level.cells() if any(each)]
    return Map(level.rows, tuple(tuple(chance.sample(terminals, min(6, len(terminals)))) for _ in range(3)))


def indexes(board):
    due = {cls: cells for cls, cells in board.due.items() if cells}
    return (
        due,
        set(board.occupants),
        set(board.fliers),
        board.grounds,
        {c: len(s) for c, s in board.having.items() if s},
    )


@pytest.mark.parametrize("modded", [False, True])
def test_random_play_keeps_undo_saves_and_the_picture_true(modded):
    catalogue = elarel_catalogue(given=[MOD] * modded)
    for seed in range(30):
        level, chance = random_map(seed, catalogue), Random(seed)
        game = MapRun(level, catalogue)
        session, board = game.session, game.session.world
        start, digest, animation = board.state(), board.digest, MapAnimation(board)
        for _ in range(25):
            session.play(chance.choice(list(MapMove)))
            animation.show(session.events())
            animation.advance(100)
            shown = {
                e: (dict(actor.traits), (actor.x, actor.y)) for e, actor in animation.scene.actors.items()
            }
            assert shown == SceneSnapshot.of(board).pieces or session.outcome is Outcome.WON, seed
            if session.outcome is not Outcome.PLAYING:
                session.undo()
                session.events()
                animation.sync()
        saved = to_saved(game)
        replayed = from_saved(saved, catalogue=catalogue)
        assert replayed.earlier is None, seed
        # With other moves, the saved state alone must give the same board, indexes and all.
        restored = from_saved(saved | {"moves": "UDLR" * 3}, catalogue=catalogue)
        for other in (replayed, restored):
            assert to_saved(other)["state"] == saved["state"], seed
            assert indexes(other.session.world) == indexes(board), seed
        session.restart()
        assert (board.state(), board.digest) == (start, digest), seed
        assert indexes(board) == indexes(new_session(level, catalogue).world), seed


def test_a_quiet_turn_touches_no_more_on_a_large_level():
    """Counts function calls, where a clock would be unsteady."""

    def calls(side):
        clutter = [
            MapCell("0"),
            MapCell("", "]"),
            MapCell("c", "i"),
            MapCell("p", "$"),
            MapCell("b", "f"),
            MapCell("K"),
            MapCell("s"),
        ]
        rows = [[clutter[(x + y) % len(clutter)] for x in range(side)] for y in range(side)]
        for y, row in enumerate(rows):
            row[:4] = [MapCell("@"), MapCell(), MapCell("O"), MapCell("O")] if y == 0 else [MapCell("O")] * 4
            row[4:] = row[4:] if y > 1 else [MapCell("O")] * (side - 4)
        session = new_session(Map(tuple(map(tuple, rows))), elarel_catalogue())
        for move in (MapMove.RIGHT, MapMove.LEFT) * 40:
            session.play(move)
        with cProfile.Profile() as profile:
            session.play(MapMove.RIGHT)
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(64) <= calls(12) * 1.1
