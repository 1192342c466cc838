"""What elarel's mods can do beyond pieces: moves of their own, steps, starting values and Python."""

import pickle

import pytest

import chromentum
from components.core.faults import Fault
from game.elarel.definition import ELAREL
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import read_map, write_map
from game.elarel.files.saves import MapRun, from_saved, to_saved
from tests.game.elarel.test_walk_search import wander
from tests.maps import played, sketch_of, text_of
from tests.systems.elarel.test_elarel_properties import random_map

BLASTING = """
variables: {charges: {default: 1, show: true}}
actions:
  blast:
    key: B
    if: charges > 0
    do: [{add: {charges: -1}}, {beside: {east: [{remove: board}]}}]
"""
MOVERS = """
components:
  Gust: {when_entered: [{step: forward}]}
  Chute: {when_entered: [{slide: onward}]}
  Trader: {when_bumped: [{swap: onward}]}
  Shy: {when_action_ends: [{if: {can_step: east}, then: [{step: east}]}]}
  Glass: {when_rested: [{become: chest}]}
pieces:
  gust: {layer: ground, glyph: [a, h, j, q], components: [Gust]}
  chute: {layer: ground, glyph: "=", components: [Chute]}
  trader: {layer: board, glyph: "%", components: [Trader]}
  shy: {layer: board, glyph: y, components: [Shy]}
  geode: {parent: blackball, glyph: B, components: [Glass]}
"""
CODE = """
from dataclasses import dataclass
from chromentum import Direction, elarel

@dataclass(frozen=True)
class Sheep:
    seen: frozenset = frozenset()

def setup(mod):
    mod.component(Sheep)

    @mod.action(key="W")
    def whistle(firing):
        for sheep, at, state in firing.world.placed(Sheep):
            firing.world.put(sheep, Sheep(state.seen | {at}))
            firing.world.step(sheep, Direction.WEST)

    @mod.system(after="blackball")
    def trample(board):
        if any(at.x == 0 for _, at, _ in board.placed(elarel.Player)):
            board.lose("You fell off the edge.")

    @mod.win
    def gathered(board):
        return all(at.x == 2 for _, at, _ in board.placed(Sheep))
"""


def mod(folder, text, code=None):
    (place := folder / "mods" / "trial").mkdir(parents=True)
    (place / "mod.yaml").write_text(f"game: elarel\n{text}")
    if code:
        (place / "mod.py").write_text(code)
    return place


def level(folder, sketch, notes="mods: [trial]\n"):
    (folder / "a.txt").write_text(text_of(sketch))
    (folder / "a.yaml").write_text(notes)
    return folder / "a.txt"


def test_a_mods_move_is_played_solved_stored_and_saved(tmp_path):
    mod(tmp_path, BLASTING)
    path = level(tmp_path, "@ , O H")
    assert chromentum.solve(path, write=True)["solution"] == "RBRR"
    assert chromentum.replay(path, "b r b r r")["outcome"] == "playing"
    assert chromentum.check(path) == []
    loaded = read_map(path)
    assert pickle.loads(pickle.dumps(loaded.level)) == loaded.level
    run = MapRun(*loaded)
    for move in loaded.level.solution[:2]:
        run.session.play(move)
    assert "".join(from_saved(to_saved(run), catalogue=loaded.catalogue).moves) == "RB"
    with pytest.raises(Fault, match=r"write U, D, L, R, B, or \. to wait"):
        chromentum.replay(path, "X")


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("{do: [lose]}", "written as its 'key'"),
        ("{key: u, do: [lose]}", "other than U, D, L, R"),
        ("{key: B, pick: direction, do: [lose]}", "picks nothing"),
    ],
)
def test_an_action_that_elarel_cannot_write_is_refused_at_its_line(tmp_path, action, cause):
    with pytest.raises(Fault, match=f"mod.yaml:3: .*{cause}"):
        elarel_catalogue(given=[mod(tmp_path, f"actions:\n  blast: {action}")])


def test_a_level_starts_a_variable_where_it_likes(tmp_path):
    mod(tmp_path, BLASTING)
    usual = ELAREL.digest(*read_map(path := level(tmp_path, "@ O O H")))
    assert chromentum.solve(path)["status"] == "unsolvable"
    loaded = read_map(level(tmp_path, "@ O O H", "mods: [trial]\nvariables: {charges: 2}\n"))
    assert (chromentum.solve(path)["solution"], ELAREL.digest(*loaded) != usual) == ("BRBRR", True)
    write_map(tmp_path / "b.txt", *loaded)
    assert read_map(tmp_path / "b.txt").level == loaded.level
    with pytest.raises(Fault, match=r"a\.yaml:2: .*charges"):
        read_map(level(tmp_path, "@ H", "mods: [trial]\nvariables: {charge: 2}\n"))


@pytest.mark.parametrize(
    ("sketch", "moves", "after"),
    [
        ("@ ,h ,h , , O", "R", ", h h @ , O"),
        ("@ ,= , , p", "R", ", = , @ p"),
        ("y , p @", ".", ", y p @"),
        ("y , p @", "..", ", y p @"),
        ("B , O; @ , O; , , O", "R", ", , O; , @ O; c , O"),
    ],
)
def test_steps_slides_and_landings(tmp_path, sketch, moves, after):
    catalogue = elarel_catalogue(given=[mod(tmp_path, MOVERS)])
    assert sketch_of(played(sketch, moves, catalogue=catalogue)) == after


def test_a_swap_and_a_ring_of_steps(tmp_path):
    swapping = "actions: {trade: {key: X, do: [{swap: east}]}}\n" + MOVERS
    (tmp_path / "a.txt").write_text("@ O   H")
    given = [mod(tmp_path, swapping)]
    assert chromentum.replay(tmp_path / "a.txt", "X", mods=given)["board"] == ["O @   H"]
    ring = played("@ ,h ,q", "R", catalogue=elarel_catalogue(given=given))
    assert (ring.outcome, ring.resolving) == ("playing", False)


def test_the_memo_follows_the_new_words(tmp_path):
    text = BLASTING + MOVERS
    catalogue = elarel_catalogue(given=[mod(tmp_path, text)])
    assert sum(wander(random_map(seed, catalogue), catalogue, seed, 40) for seed in range(2, 4)) > 0


def test_a_python_mod_has_actions_systems_and_wins(tmp_path):
    given = [mod(tmp_path, "pieces: {sheep: {layer: board, glyph: y, components: [Sheep]}}", CODE)]
    path = level(tmp_path, ", @ , , y")
    assert chromentum.solve(path, mods=given)["solution"] == "WW"
    assert chromentum.replay(path, "L", mods=given)["outcome"] == "dead"
    run = MapRun(*(loaded := read_map(path, given)))
    run.session.play(ELAREL.parse_typed_actions("W", *loaded)[0])
    assert from_saved(to_saved(run), given).origin is None


def test_code_does_not_run_unless_it_is_enabled(tmp_path):
    mod(tmp_path, "", f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(Fault, match=r"Python|code"):
        read_map(level(tmp_path, "@ H"))
    assert not (tmp_path / "ran").exists()


def test_code_cannot_take_the_rules_own_components(tmp_path):
    code = "from chromentum import elarel\ndef setup(mod):\n    @mod.lose\n    def f(board):\n"
    given = [mod(tmp_path, "", code + "        board.remove(board.player, elarel.Player)")]
    with pytest.raises(Fault, match=r"mod\.py:5: .*not a mod's component"):
        chromentum.replay(level(tmp_path, "@ H"), "R", mods=given)
