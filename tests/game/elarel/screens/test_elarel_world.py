"""The title, the map of chapters, deaths and the view of a large cave."""

import pytest

from components.core.geometry import Position
from game.elarel.chapters import MapChapter, MapChapters, shipped_chapters
from game.elarel.files.map_files import read_map
from game.elarel.files.saves import MapRun, write_saved
from game.elarel.progress import MineProgress, note_visit, shipped_map
from game.elarel.records import Records
from game.kit.stars import Star
from systems.elarel.rendering.art.miner import MinerPose
from systems.elarel.rendering.art.rocks import ROCKS
from tests.game.elarel.screens.test_elarel_screens import KEYS, play
from tests.maps import text_of


@pytest.fixture
def ann(player):
    player.app.sign_in(player.app.profiles.create("Ann"))
    return player


def solve(profile, path):
    records = Records(profile, *shipped_map(path))
    records.note_win(records.level.solution)


def play_text(player, folder, text):
    (folder / "a.txt").write_text(text)
    return play(player, folder / "a.txt")


def test_every_chapter_has_a_rock_and_fits_its_gallery():
    chapters = shipped_chapters()
    assert {chapter.look for chapter in chapters.chapters} <= set(ROCKS)
    assert max(len(chapter.levels) for chapter in chapters.chapters) <= 12
    assert all(path.is_file() for path in (*chapters.playlist, *chapters.attic))


def test_continue_goes_on_from_the_level_last_played_and_comes_out_on_the_map(ann):
    second = shipped_chapters().chapters[1]
    number = shipped_chapters().playlist.index(second.levels[1]) + 1
    note_visit(ann.app.profile, second.levels[0])
    solve(ann.app.profile, second.levels[0])
    ann.app.open("elarel")
    assert f"Continue\n{number}. " in ann.texts
    ann.pad("a")
    assert (ann.app.screen.path, ann.app.screen.mode.view.tileset.rock) == (
        second.levels[1],
        ROCKS[second.look],
    )
    ann.choose("leave")
    ann.until(lambda: ann.find("tally").text.startswith("1 / "))
    assert ann.app.screen.ui.focus.key == f"level {number}"


def test_the_first_level_says_how_to_move_until_the_player_has(ann):
    ann.app.open("elarel")
    ann.pad("a")
    assert "Walk and climb with the D-pad." in ann.texts
    ann.press(KEYS[ann.app.screen.level.solution[0]])
    ann.wait(0.5)
    assert "Walk and climb" not in ann.texts


def test_keys_walk_the_map_and_the_bar_follows(ann):
    ann.app.open("elarel")
    ann.press("down", "enter", "right")
    ann.wait(0.1)
    assert ann.find("name").text.startswith("2. ")
    ann.press("down", "enter")
    assert ann.app.screen.path in shipped_chapters().chapters[1].levels


def test_the_last_level_of_a_chapter_names_the_next(ann):
    first, second, *_ = shipped_chapters().chapters
    ann.app.open("elarel")
    ann.click("Map of the mine")
    ann.click(f"level {len(first.levels)}")
    screen = ann.app.screen
    for move in screen.level.solution:
        ann.press(KEYS[move])
        ann.wait(0)
    ann.until(lambda: f"down to {second.name}" in ann.texts)
    ann.click("Next")
    assert (screen.path, screen.subtitle) == (second.levels[0], second.name)


def test_a_retired_level_s_star_counts_for_its_replacement(ann):
    old, new, other = shipped_chapters().playlist[:3]
    solve(ann.app.profile, old)
    progress = MineProgress(
        ann.app.profile, MapChapters((MapChapter("A", "slate", "", (new, other)),), {old: new})
    )
    assert progress.credit(new).is_new
    assert (progress.star(new), progress.star(other), progress.next_level) == (Star.GOLD, Star.NONE, other)


def test_a_saved_game_opens_from_the_title(ann, tmp_path):
    (tmp_path / "a.txt").write_text("@   c")
    run = MapRun(*read_map(tmp_path / "a.txt"))
    write_saved(tmp_path / "a.elarel", run)
    ann.app.open("elarel")
    ann.click("Load")
    ann.type(str(tmp_path / "a.elarel"))
    ann.press("enter")
    assert ann.app.screen.level.rows == run.level.rows


@pytest.mark.parametrize(
    ("board", "move", "cause", "pose", "trail"),
    [
        ("0 c; @ ,; , O", "D", "The blackball crushed you.", MinerPose.CRUSHED, [(0, 0), (0, 1)]),
        ("> @ , c", "R", "The arrow shot you.", MinerPose.FELLED, [(0, 0), (1, 0)]),
        ("@ F c", "R", "The fire got you.", MinerPose.BURNT, [(1, 0)]),
        ("@ w c", "R", "You drowned.", MinerPose.DROWNED, [(1, 0)]),
        ("@ c c; , , k", "D", "The laser's beam burnt you.", MinerPose.BURNT, [(2, 1)]),
        ("@ , S c", "R", "The hawk caught you.", MinerPose.FELLED, [(2, 0)]),
        ("@ c c; , , Q", "D", "The evil block rammed you.", MinerPose.FELLED, [(2, 1), (1, 1)]),
    ],
)
def test_a_death_shows_its_cause_until_it_is_undone(player, tmp_path, board, move, cause, pose, trail):
    animation = play_text(player, tmp_path, text_of(board)).mode.animation
    player.press(KEYS[move])
    player.wait(2)
    assert (cause in player.texts, animation.scene.pose, list(animation.death.trail)) == (True, pose, trail)
    player.click("notice undo")
    assert (cause in player.texts, animation.scene.pose, animation.death) == (False, MinerPose.STANDING, None)
    assert {actor.lean for actor in animation.scene.actors.values()} == {(0, 0)}


def test_a_position_left_dead_still_tells_its_cause(ann, tmp_path):
    play_text(ann, tmp_path, text_of("> @ , c"))
    ann.press("right")
    ann.app.quit()
    screen = play(ann, tmp_path / "a.txt")
    ann.wait(2)
    assert ("The arrow shot you." in ann.texts, len(screen.mode.run.moves)) == (True, 1)


def test_the_guide_lists_the_level_s_pieces_but_no_disguise(player, tmp_path):
    play_text(player, tmp_path, text_of("@ 0 8 c"))
    player.pad("leftstick")
    assert "diagonals included" in player.texts
    assert [name for name in ("Blackball", "Chest", "Secret", "Fire") if name in player.texts] == [
        "Blackball",
        "Chest",
    ]


def seen(view, x, y):
    box = view.box_of(Position(x, y))
    return view.room.contains(box.cx, box.cy)


@pytest.mark.parametrize("calm", [False, True])
def test_the_view_draws_back_for_a_long_fall_unless_motion_is_reduced(player, tmp_path, calm):
    player.app.change(reduced_motion=calm)
    mode = play_text(player, tmp_path, "@ 0   c\n" + "\n" * 38 + "c").mode
    player.press("right")
    player.until(lambda: (2, 39) in mode.animation.stirred)
    player.wait(0.5)
    assert (seen(mode.view, 1, 0), seen(mode.view, 1, 38)) == (True, not calm)
    player.wait(2)
    assert (seen(mode.view, 1, 0), seen(mode.view, 1, 38)) == (True, False)
    player.click("overview")
    player.wait(2)
    assert (seen(mode.view, 1, 0), seen(mode.view, 1, 38)) == (True, True)
