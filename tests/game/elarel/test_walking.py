import pytest

from components.core.common import Outcome
from components.core.geometry import Position
from components.elarel.events import Beamed
from components.elarel.moves import MapMove
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map
from systems.elarel.input.walking import Walk
from systems.elarel.rules import new_session
from tests.maps import played


def click(session, x, y):
    walk, steps = Walk(session, Position(x, y)), ""
    while step := walk.next_step():
        session.play(step)
        steps += step
    return steps


@pytest.mark.parametrize(
    ("sketch", "target", "steps"),
    [
        pytest.param("@ , ,", (0, 0), ".", id="on the player"),
        pytest.param("@ F ,", (1, 0), "R", id="next door is a key"),
        pytest.param("@ F ,; , , ,", (2, 0), "DRRU", id="round a fire"),
        pytest.param("@ f ,; , , ,", (2, 0), "DRRU", id="round a fallfloor"),
        pytest.param("@ w ,; , , ,", (2, 0), "DRRU", id="round the sea"),
        pytest.param("@ 8 ,; , , ,", (2, 0), "DRRU", id="keeps a secret"),
        pytest.param("@ , p , ,", (4, 0), "R", id="up to a block"),
        pytest.param("@ p , , ,", (4, 0), "R", id="one push"),
        pytest.param("@ , c , ,", (4, 0), "RR", id="stops at a chest"),
        pytest.param("@ i i , ,", (4, 0), "R", id="stops after a slide"),
        pytest.param("@ , , , ,; O O 0 O O; O O , O O", (4, 0), "RR", id="stops when a ball falls"),
        pytest.param('O O " O; @ , , ,', (3, 1), "R", id="not into a beam"),
        pytest.param("@ rw w w ,", (4, 0), "RRRR", id="by raft"),
    ],
)
def test_a_click_becomes_steps(sketch, target, steps):
    assert click(played(sketch, ""), *target) == steps


def test_no_walk_in_a_shipped_level_ends_in_a_death():
    spared = 0
    for path in maps_in(SHIPPED_MAPS):
        level, catalogue = read_map(path)
        with new_session(level, catalogue) as session:
            x, y = session.world.where[session.world.player]
            for cell in [at for at, _ in level.cells() if abs(at.x - x) + abs(at.y - y) > 1][::3]:
                walk = Walk(session, cell)
                while step := walk.next_step():
                    session.play(step)
                assert session.outcome is not Outcome.LOST, (path, cell)
                spared += walk.deadly
                session.restart()
    assert spared


@pytest.mark.parametrize("before", ["walk", "undo"])
def test_a_move_that_was_tried_before_still_reports_its_beam(before):
    session = played('O O " O; @ p , ,; O O , O', "")
    if before == "walk":
        Walk(session, Position(3, 1)).next_step()
    else:
        session.play(MapMove.RIGHT)
        session.undo()
    session.events()
    session.play(MapMove.RIGHT)
    assert [event.path[-1] for event in session.events() if isinstance(event, Beamed)] == [Position(2, 1)]
