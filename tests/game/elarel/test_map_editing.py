import re
from dataclasses import replace

import pytest

from components.core.faults import Fault
from game.elarel.editor import editing
from game.elarel.editor.deleting import delete_map
from game.elarel.editor.map_document import KIND, MapDocument
from game.elarel.files import map_files
from game.elarel.files.map_text import board_rows
from game.elarel.files.saves import MapRun, from_saved, to_saved
from game.elarel.saved_runs import SavedRun
from game.kit.drafts import draft_for
from game.storage.paths import SHIPPED_LEVELS, deleted_folder
from tests.game.elarel.test_map_files import game_after
from tests.maps import load

ROOM = "O O O O; O @ c O; O O O O"


def level_of(sketch, wires=""):
    return load(sketch, wires, exit=False)[0]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ROOM, "O O O O O; O @ c , O; O , , , O; O O O O O"),
        (ROOM, "O O O; O @ O; O O O"),
        ("O O O; O @ O; O c O; O O O", "O O O; O @ O; O O O"),
        ("O O O; O @ c; O O O", "O O O O; O @ c ,; O , , ,; O O O O"),
        ("@ O; c O", "@ , O; c , O"),
        ("O O O; @ c x", "O O; @ c"),
    ],
)
def test_a_side_that_is_all_wall_stays_the_border(before, after):
    wanted = level_of(after)
    assert editing.resize(level_of(before), wanted.width, wanted.height) == wanted


def test_connections_follow_the_border_and_go_with_their_cells():
    sketch, wires = "O O O O O; O @ l e O; O O O O O", "{b(2, 1), b(3, 1), b(4, 2)}"
    level = level_of(sketch, wires)
    assert [tuple(each.position) for each in editing.resize(level, 6, 4).groups[0]] == [
        (2, 1),
        (3, 1),
        (5, 3),
    ]
    assert [tuple(each.position) for each in editing.resize(level, 4, 3).groups[0]] == [(2, 1), (3, 2)]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_deleting_moves_a_level_s_files_over_nothing(home):
    for name in ("First", "Second"):
        document = MapDocument()
        document.history.record(replace(document.level, name=name))
        path = document.save()
        document.history.record(replace(document.level, intro="Unsaved"))
        document.draft_writer.flush()
        delete_map(path)
    assert (names_in(map_files.user_maps()), draft_for(KIND, path)) == ([], None)
    kept = [map_files.read_map(each).level.name for each in map_files.maps_in(deleted_folder())]
    assert sorted(kept) == ["First", "Second"]
    assert len(names_in(deleted_folder())) == 6


@pytest.mark.parametrize(
    ("others", "moved"),
    [
        ({"level1.yaml": "board: G g"}, ["level1.txt"]),
        ({"level1.yaml": "name: Shared", "level1": "@ c"}, ["level1.txt", "level1.yaml"]),
    ],
)
def test_deleting_leaves_what_another_level_needs(home, others, moved):
    map_files.user_maps().mkdir(parents=True)
    for name, text in {"level1.txt": "@ c", **others}.items():
        (map_files.user_maps() / name).write_text(text)
    delete_map(map_files.user_maps() / "level1.txt")
    assert (names_in(map_files.user_maps()), names_in(deleted_folder())) == (sorted(others), moved)


def test_a_line_from_a_restored_state_opens_again():
    game = from_saved(to_saved(game_after("@ P g _ , , ,", "RRR")) | {"moves": "R"})
    line = SavedRun.from_stored(SavedRun.of(game).stored, game)
    again = MapRun(line.level, line.catalogue, origin=line.origin)
    assert (board_rows(again.session.world), again.earlier) == (board_rows(game.session.world), ("R",))


@pytest.mark.parametrize(
    ("glyph", "advice"),
    [(":", "write 'mods: [burrow]' in b.yaml"), ("?", "name the mod under 'mods' in b.yaml")],
)
def test_an_unknown_glyph_says_how_to_name_its_mod(home, tmp_path, glyph, advice):
    (tmp_path / "b.txt").write_text(f"@ {glyph} c")
    with pytest.raises(Fault, match=re.escape(advice)):
        map_files.read_map(tmp_path / "b.txt")


def test_no_shipped_level_shares_its_name_with_one_of_chromentum_s():
    def names(paths):
        return {name for path in paths for name in re.findall(r"(?m)^name: (.*)", path.read_text("utf-8"))}

    ours = set(map_files.SHIPPED_MAPS.glob("*.yaml"))
    theirs = names(set(SHIPPED_LEVELS.glob("*/*.yaml")) - ours)
    assert theirs and not theirs & names(ours)
