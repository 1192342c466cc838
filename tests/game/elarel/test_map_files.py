import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.core.common import Outcome
from components.core.faults import Fault
from components.core.geometry import Direction
from components.elarel import pieces
from components.elarel.level import Map, MapCell, Terminal, legend
from components.elarel.moves import parse_moves
from game.elarel.definition import ELAREL
from game.elarel.dialect import elarel_catalogue
from game.elarel.files import map_files
from game.elarel.files.map_text import board_rows, format_map, parse_map
from game.elarel.files.saves import MapRun, from_saved, read_saved, to_saved, write_saved
from tests.maps import load

FROZEN = Path(__file__).parents[2] / "formats" / "1" / "elarel"
CLEAN = "O O O O\nO @ l e\n { ]c H\n{b(2, 1), b(3, 1), g(1, 2)}\n"
GLYPHS = "".join(legend(elarel_catalogue()))


def parse(text):
    return parse_map(text, elarel_catalogue(), "m.txt")


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "     \n"),
        CLEAN + "\n  \n\n",
        CLEAN.rstrip(),
        CLEAN.replace("\n{b", "\n\n{b"),
        CLEAN.replace(", ", ","),
        CLEAN.replace("{b(2, 1), b(3, 1)", "  {  b ( 2 ,\t1 ) ,B(3,1)"),
        CLEAN.replace("g(1, 2)}", "b(1, 2),}"),
        CLEAN.replace(" { ]c H", "{ ]  cH"),
    ],
)
def test_a_map_as_people_save_it_loads_the_same(variant):
    assert parse(variant.encode()) == parse(CLEAN)


def test_a_glyph_in_either_column_goes_to_its_own_layer():
    assert parse("i@ci$i{").rows == (
        (MapCell("@", "i"), MapCell("c", "i"), MapCell("", "$i"), MapCell("", "{")),
    )


def test_a_row_may_begin_like_a_connection():
    level = parse("@\n{b(1")
    assert (level.rows[1], level.groups) == ((MapCell("b", "{"), MapCell("1", "(")), ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@ c\nO ? O", "m.txt:2: column 3: unknown glyph '?'"),
        ("@\tc", "m.txt:1: column 2: unknown glyph '\\t'; use spaces"),
        ("O c", "m.txt:1: column 1: the map has no player"),
        ("O @\n    @", "m.txt:2: column 5: a second player; the first is at line 1, column 3"),
        ("@ cH", "m.txt:1: column 4: 'c' and 'H' are both on the board"),
        ("@   l\n{b(2, 0), g(1, 0)}", "m.txt:2: column 11: g(1, 0) connects to nothing: that cell is empty"),
        ("@ l\n{b(1, 0), b(-1, 5)}", "m.txt:2: column 11: b(-1, 5) connects to nothing: it is off the map"),
        ("@ l\n{b(1, 0) b(0, 0)}", "m.txt:2: column 10: this cannot be read"),
        ("@ l\n{b(1, 0), b(0, 0)", "m.txt:2: column 18: this cannot be read"),
        ("@ l\nb(1, 0), b(0, 0)", "m.txt:2: column 1: this cannot be read"),
        ("@ l\n{b(1, 0)}\nO O", "m.txt:3: column 1: only connections may follow"),
        ("@ " + "O " * 64, "m.txt:1: column 129: the map is wider than the limit of 64"),
        ("@\n" + "O\n" * 64, "m.txt:65: column 1: the map is taller than the limit of 64"),
        ("\n\n", "there is no map"),
        ("@ c".encode("utf-16"), "is not UTF-8 text"),
    ],
)
def test_a_fault_has_its_line_column_and_cause(text, message):
    with pytest.raises(Fault) as caught:
        parse(text)
    assert message in str(caught.value)


@settings(max_examples=300)
@given(
    st.text(GLYPHS + " " * 40 + "\n" * 8 + ",\r\t\x00é", max_size=50), st.text("{}()bg,012 -\n", max_size=20)
)
def test_any_text_is_refused_plainly_or_survives_saving(body, wires):
    try:
        level = parse(f"@ {body}\n{wires}")
    except Fault as fault:
        assert fault.line and "column" in fault.cause
    else:
        assert parse(format_map(level)) == level


@st.composite
def maps(draw):
    meanings = legend(elarel_catalogue())
    board, ground = (
        st.sampled_from(["", "", *(g for g in GLYPHS if meanings[g].on_board == side and g != "@")])
        for side in (True, False)
    )
    cell = (
        st.builds(MapCell, board, ground)
        | st.builds(lambda a, b: MapCell("", a + b), ground, ground)
        | st.just(MapCell())
    )
    width = draw(st.integers(1, 4))
    rows = draw(st.lists(st.tuples(*[cell] * width), min_size=1, max_size=4))
    level = Map(((MapCell("@"), *rows[0][1:]), *rows[1:]))
    terminals = [Terminal(at, side) for at, each in level.cells() for side in (True, False) if each[not side]]
    group = st.lists(st.sampled_from(terminals), min_size=1, max_size=3, unique=True).map(tuple)
    name = draw(st.sampled_from(["", "No", "1984", "Ωmega: #1"]))
    return replace(level, groups=tuple(draw(st.lists(group, max_size=2))), name=name)


@settings(max_examples=60)
@given(maps())
def test_any_map_survives_its_files(tmp_path, level):
    map_files.write_map(tmp_path / "m.txt", level, elarel_catalogue())
    assert map_files.read_map(tmp_path / "m.txt").level == level


def test_notes_are_written_only_when_needed_and_never_over_another_file(tmp_path):
    level, catalogue = load("@ c")
    map_files.write_map(tmp_path / "a.txt", level, catalogue)
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]
    (tmp_path / "b.yaml").write_text("board: G g\n")
    with pytest.raises(Fault, match="choose another name"):
        map_files.write_map(tmp_path / "b.txt", replace(level, name="B"), catalogue)
    assert (tmp_path / "b.yaml").read_text() == "board: G g\n"


def test_user_levels_are_numbered_and_load_with_or_without_an_ending(tmp_path):
    assert map_files.next_unused(tmp_path / "none").name == "level1.txt"
    for name in ("level2", "level9.txt", "level10.TXT", "notes.md"):
        (tmp_path / name).write_text("@ c")
    assert map_files.next_unused(tmp_path).name == "level11.txt"
    assert [path.name for path in map_files.maps_in(tmp_path)] == ["level2", "level9.txt", "level10.TXT"]
    assert map_files.read_map(tmp_path / "level2.txt").level == map_files.read_map(tmp_path / "level9").level


def test_the_original_s_folders_are_the_faq_s():
    found = [
        path.as_posix()
        for system in ("darwin", "win32", "linux")
        for path in map_files.original_folders(Path("/u"), system)
    ]
    assert found == [
        "/u/Library/Application Support/elarel/levels/user",
        "/u/Library/Containers/com.campbelljc.elarel/Data/Library/Application Support/elarel/levels/user",
        "/u/AppData/Roaming/elarel/levels/user",
    ]


def game_after(sketch, moves, wires=""):
    game = MapRun(*load(sketch, wires))
    for move in parse_moves(moves):
        game.session.play(move)
    return game


def test_a_save_restores_what_glyphs_cannot_hold(tmp_path):
    write_saved(tmp_path / "s.elarel", game_after("@ P g _ , , ,", "RRR"))
    game = read_saved(tmp_path / "s.elarel")
    assert game.session.world.conditions == pieces.Conditions(Direction.WEST, 1)
    game.session.play(*parse_moves("."))
    assert board_rows(game.session.world)[0] == "      @   _"
    game.session.restart()
    assert board_rows(game.session.world)[0] == "@ P g _"


def test_the_saved_state_stands_if_the_moves_now_lead_elsewhere():
    game = from_saved(to_saved(game_after("@ P g _ , , ,", "RRR")) | {"moves": "R"})
    game.session.play(*parse_moves("."))
    assert (board_rows(game.session.world)[0], game.earlier) == ("      @   _", ("R",))
    assert game.session.world.conditions == pieces.Conditions(Direction.WEST, 1)


JUNK = st.sampled_from(
    [
        None,
        -1,
        2,
        10**9,
        "",
        "player",
        "deck",
        "Waiting",
        [],
        [[0, 0]],
        [[99, 0]],
        {},
        {"Wired": {}},
        {"Waiting": {}},
        {"Drawn": {}},
        ["Player"],
    ]
)


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_save_is_refused_plainly_or_can_be_played(data):
    saved = to_saved(game_after("@ rw w l e; _ # $ m K", "R", "{b(3, 0), b(4, 0)}"))
    owner = data.draw(st.sampled_from([saved, saved["state"], saved["notes"], *saved["state"]["pieces"]]))
    owner[data.draw(st.sampled_from([*owner, "changed", "without", "size"]))] = data.draw(JUNK)
    try:
        game = from_saved(saved)
    except Fault:
        return
    if game.session.outcome is Outcome.PLAYING:
        game.session.play(*parse_moves("R"))
    assert from_saved(to_saved(game)).session.world.state() == game.session.world.state()


@pytest.mark.parametrize(
    ("content", "cause"), [("{", "is not a saved game"), ('{"game": "elarel", "format": 3}', "newer")]
)
def test_a_file_that_is_no_save_is_named(tmp_path, content, cause):
    (tmp_path / "s.elarel").write_text(content)
    with pytest.raises(Fault, match=f"s.elarel: .*{cause}"):
        read_saved(tmp_path / "s.elarel")


def test_the_frozen_samples_open():
    level = map_files.read_map(FROZEN / "level1.txt").level
    assert (level.name, level.width, level.mods, level.claimed) == ("Sample", 8, ("gadgets",), True)
    assert ELAREL.commands().check(FROZEN / "level1.txt") == "won in 5 moves"
    game = read_saved(FROZEN / "saved.elarel", [FROZEN / "mods" / "gadgets"])
    assert (game.earlier, game.session.world.conditions) == (None, pieces.Conditions(Direction.WEST, 1))
    assert json.loads((FROZEN / "saved.elarel").read_text())["moves"] == "".join(game.moves)
