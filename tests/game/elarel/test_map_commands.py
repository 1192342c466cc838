"""The command line, the search and mods, on elarel levels."""

from itertools import product

import pytest
from PIL import Image

from components.core.common import Outcome
from components.core.faults import Fault
from components.elarel.level import legend
from components.elarel.moves import MapMove
from components.elarel.pieces import Drawn
from game.elarel.dialect import elarel_catalogue
from game.elarel.search import shortest
from systems.elarel.rendering.art.tilesets import SPRITES, TILESETS, Art, picture
from systems.elarel.rules import new_session
from tests.maps import load, played, sketch_of


@pytest.fixture
def level(tmp_path):
    (tmp_path / "a.txt").write_text("O O O O O\nF @ c H O\nO O O O O\n")
    return tmp_path / "a.txt"


def test_replay_prints_the_outcome_and_the_board(command, level):
    wall = "O O O O O"
    assert command("replay", level, "--json").json == {
        "outcome": "playing",
        "board": [wall, "F @ c H O", wall],
    }
    assert command("replay", level, "U", "r.", "R", "--json").json == {
        "outcome": "won",
        "board": [wall, "F     @ O", wall],
    }
    assert command("replay", level, "L", "--json").json["outcome"] == "dead"
    assert command("replay", level, "R").out.splitlines()[-1] == "playing: 1 move"
    assert "chest at (2, 1) is gone: collected" in command("replay", level, "R", "--trace").out


@pytest.mark.parametrize(("moves", "cause"), [("RX", "move 2: 'X' is not a move"), ("RRR", "already won")])
def test_replay_refuses_what_is_no_move(command, level, moves, cause):
    run = command("replay", level, moves)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_check_replays_the_stored_solution(command, level):
    level.with_suffix(".yaml").write_text("name: A\nsolution: RR\n")
    assert command("check", level.parent).out == f"{level}: ok: won in 2 moves\n"
    assert command("replay", level, "--json").json["outcome"] == "won"
    level.with_suffix(".yaml").write_text("name: A\nsolution: L\n")
    run = command("check", level)
    assert (run.status, run.err) == (
        1,
        f"{level.with_suffix('.yaml')}:2: the stored solution does not win: the player dies\n",
    )


def test_render_writes_a_picture_and_a_film(command, level, tmp_path):
    assert "no stored solution" in command("render", level, "-o", tmp_path / "a.gif").err
    assert (
        "did you mean 'garden'" in command("render", level, "-o", tmp_path / "a.png", "--theme", "gardn").err
    )
    level.with_suffix(".yaml").write_text("solution: RR\n")
    for name in ("a.png", "a.gif"):
        assert command("render", level, "-o", tmp_path / name, "--size", "160x100").status == 0
    with Image.open(tmp_path / "a.png") as still, Image.open(tmp_path / "a.gif") as film:
        assert still.size == film.size == (160, 100)
        assert len(still.getcolors(20_000)) > 100
        assert film.n_frames > 5


@pytest.mark.parametrize("name", TILESETS)
def test_a_tileset_has_a_different_picture_for_every_piece(name):
    wanted = {piece.get(Drawn).sprite for piece in elarel_catalogue().pieces.values()}
    assert wanted <= SPRITES
    pictures = [picture(TILESETS[name], Art(sprite), 24) for sprite in SPRITES]
    assert len({each.tobytes() for each in pictures}) == len(SPRITES)
    assert all(each.getbbox() for each in pictures)


def shortest_by_trying_everything(level, catalogue, most):
    with new_session(level, catalogue) as session:
        for length in range(1, most + 1):
            for moves in product(MapMove, repeat=length):
                session.restart()
                for move in moves:
                    if session.outcome is Outcome.PLAYING:
                        session.play(move)
                if session.outcome is Outcome.WON:
                    return length
    return None


@pytest.mark.parametrize(
    ("sketch", "wires"),
    [("@ 0 ,; , , .; c O O", ""), ("@ l 6; c O ,; O O .", "{b(1, 0), b(2, 0)}"), ("m , c; , O ,; @ , c", "")],
)
def test_the_search_agrees_with_trying_everything(sketch, wires):
    level, catalogue = load(sketch, wires, exit=False)
    found = shortest(level, catalogue)
    assert found.status == "optimal"
    assert len(found.solution) == shortest_by_trying_everything(level, catalogue, 5)
    assert played(sketch, "".join(found.solution), wires, exit=False).outcome is Outcome.WON


def test_the_search_says_what_it_could_not_find():
    assert shortest(*load("@ p o o c", exit=False)).status == "unsolvable"
    far = load("@ , , , , , c", exit=False)
    assert (shortest(*far, move_limit=5).status, shortest(*far, move_limit=5).at_least) == ("limit", 6)
    assert shortest(*far, move_limit=6).status == "optimal"
    assert shortest(*load("@ c c c c c c", exit=False), state_limit=2).status == "limit"


@pytest.mark.parametrize(
    ("sketch", "moves", "after", "wires"),
    [
        ("@ : :", "R", ", @ :", ""),
        (", 0 ,; @ : ,", "R", ", 0 ,; , @ ,", ""),
        (", 0 ,; @ : ,", "RR", ", , ,; , 0 @", ""),
        (", @ 0; O O ,; O O :", "L", "@ , ,; O O 0; O O :", ""),
        ("@ T O T ,", "R", ", T O @T ,", "{g(1, 0), g(3, 0)}"),
        ("@ T O pT", "R", ", @T O pT", "{g(1, 0), g(3, 0)}"),
        ("@ 0 , T; O O T ,", "R", ", @ , T; O O T 0", "{g(2, 1), g(3, 0)}"),
        ("O O T; @ 0 ,; O O T", "R", "O O T; , @ 0; O O T", "{g(2, 0), g(2, 2)}"),
    ],
)
def test_the_example_mod_s_earth_and_teleport(sketch, moves, after, wires):
    session = played(sketch, moves, wires, catalogue=elarel_catalogue(["burrow"]))
    assert (session.outcome, sketch_of(session)) == (Outcome.PLAYING, after)


def test_a_mod_s_glyphs_need_the_mod(command, level):
    level.write_text("@ : c")
    assert "unknown glyph ':'" in command("replay", level).err
    level.with_suffix(".yaml").write_text("mods: burrow\n")
    assert command("replay", level, "RR", "--json").json["outcome"] == "won"
    assert ":" not in legend(elarel_catalogue())


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        (
            "{parent: generator, components: {Generates: {piece: blackbal}}}",
            "mod.yaml:3: .*did you mean 'blackball'",
        ),
        ("{parent: generator, components: {Generates: {piece: ice}}}", "must be a piece of the board layer"),
        ("{parent: lever, components: {Toggles: {into: player}}}", "would change the number of players"),
        ("{parent: chest, glyph: c}", "taken by chest"),
        ("{layer: board, components: [Ice]}", "belongs in the ground layer"),
    ],
)
def test_a_faulty_mod_is_explained(tmp_path, piece, cause):
    (tmp_path / "mod.yaml").write_text(f"game: elarel\npieces:\n  thing: {piece}\n")
    with pytest.raises(Fault, match=cause):
        elarel_catalogue(given=[tmp_path])


def test_a_mod_for_the_other_game_is_refused():
    with pytest.raises(Fault, match="for chromentum, not for elarel"):
        elarel_catalogue(["booster"])
