"""`proved: true` is believed only of the puzzle that the solver proved."""

import shutil
from dataclasses import replace

import pytest

from game.chromentum.files.level import read_level, write_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import PlayerProgress
from game.chromentum.solver import claims
from game.chromentum.solver.hints import Hints
from game.elarel.files.map_files import read_map, write_map
from game.kit.stars import Star
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS
from game.storage.profiles import Profiles
from game.storage.proofs import SHIPPED_PROOFS
from systems.chromentum.rules import new_session
from tests.boards import level_text, write_mod
from tests.levelsets import MORE_ACTIONS, MORE_WORK, OPTIMUM, corridor


def claiming(folder, solution):
    path = folder / "level.yaml"
    path.write_text(corridor(1, solution, "proved: true\n"))
    return path


@pytest.mark.parametrize("solution", [MORE_ACTIONS, MORE_WORK])
def test_check_refuses_a_false_claim_at_its_line(command, tmp_path, solution):
    path = claiming(tmp_path, solution)
    for _ in range(2):
        run = command("check", path)
        assert run.status == 1
        assert f"level.yaml:7: 'proved: true' is false: {OPTIMUM} wins in 1 Action" in run.err
    assert not read_level(path).level.proved


def test_a_true_claim_is_believed_once_it_is_checked(command, tmp_path):
    path = claiming(tmp_path, OPTIMUM)
    assert not read_level(path).level.proved
    assert command("check", path).status == 0
    assert read_level(path).level.proved


def test_a_claim_that_cannot_be_settled_is_named_and_not_believed(command, tmp_path, monkeypatch):
    monkeypatch.setattr(claims, "TIME_LIMIT", 0)
    run = command("check", path := claiming(tmp_path, OPTIMUM))
    assert (run.status, "not believed" in run.out, read_level(path).level.proved) == (0, True, False)


def test_a_hint_does_not_call_a_claim_the_shortest(tmp_path):
    level, catalogue = read_level(claiming(tmp_path, MORE_ACTIONS))
    hints = Hints(level, catalogue)
    with new_session(level, catalogue) as session:
        session.settle()
        assert not hints.ask(session).exact
    hints.close()


def test_a_proof_does_not_outlive_a_change_to_the_board_or_its_mod(command, tmp_path):
    mod = write_mod(tmp_path / "mods", "pieces: {odd: {parent: floor, glyph: Z, tooltip: Odd}}")
    path = tmp_path / "level.yaml"
    path.write_text(level_text(".G Z . .g .", more="mods: trial"))
    command("solve", "--write", path)
    for file, old, new, proved in [
        (path, "mods:", "name: Other\nmods:", True),
        (mod / "mod.yaml", "Odd", "Even", True),
        (mod / "mod.yaml", "floor", "slide", False),
        (path, ".g .", ".g #", False),
    ]:
        before = file.read_text()
        file.write_text(before.replace(old, new))
        assert read_level(path).level.proved is proved
        file.write_text(before)


def test_saving_keeps_a_claim_until_the_puzzle_changes(tmp_path):
    level, catalogue = read_level(path := claiming(tmp_path, OPTIMUM))
    write_level(path, replace(level, name="Other"), catalogue)
    assert read_level(path).level.claimed
    write_level(path, replace(level, rows=level.rows[::-1]), catalogue)
    assert "proved" not in path.read_text()


def test_gold_is_for_the_true_optimum_but_an_earned_star_stays(command, tmp_path):
    path, profiles = claiming(tmp_path, MORE_ACTIONS), Profiles(pytest.fail)
    early, late = profiles.create("Early"), profiles.create("Late")

    def win(profile, actions):
        level_index = LevelIndex()
        score = level_index.score(path, actions)
        result = PlayerProgress(level_index, profiles, profile).record_win(
            path, actions, score, hinted=False, watched=False
        )
        return result.star, PlayerProgress(level_index, profiles, profile).star(path)

    win(early, MORE_ACTIONS)
    command("check", path)
    assert win(late, MORE_ACTIONS) == (Star.SILVER, Star.SILVER)
    assert win(early, MORE_ACTIONS) == (Star.SILVER, Star.GOLD)
    assert win(late, OPTIMUM) == (Star.GOLD, Star.GOLD)


@pytest.mark.parametrize(("solution", "status"), [("RR", 0), ("RLRR", 1)])
def test_an_elarel_claim_is_tested_too(command, tmp_path, solution, status):
    (path := tmp_path / "a.txt").write_text("O O O O O\nO @   H O\nO O O O O\n")
    (tmp_path / "a.yaml").write_text(f"solution: {solution}\nproved: true\n")
    write_map(path, *read_map(path))
    assert not read_map(path).level.proved
    run = command("check", path)
    assert (run.status, "a.yaml:3: 'proved: true' is false: RR wins" in run.err) == (status, bool(status))
    assert read_map(path).level.proved is (not status)


def test_solve_names_the_mod_that_it_was_given(command, tmp_path):
    (path := tmp_path / "level.yaml").write_text(level_text(".G . .S B . . . .s"))
    assert command("solve", "--write", "--mod", SHIPPED_MODS / "booster", path).status == 0
    level = read_level(path).level
    assert (level.mods, level.proved, command("check", path).status) == (("booster",), True, 0)


def test_solve_brings_along_a_mod_that_the_level_would_not_find(command, tmp_path):
    mod = write_mod(tmp_path / "far/away", "pieces: {odd: {parent: floor, glyph: Z}}")
    (tmp_path / "here").mkdir()
    (path := tmp_path / "here/level.yaml").write_text(level_text(".G Z .g"))
    assert command("solve", "--write", "--mod", mod, path).status == 0
    shutil.rmtree(mod)
    assert read_level(path).level.proved


def test_a_copy_of_a_shipped_level_needs_no_search(tmp_path):
    name = SHIPPED_PROOFS.read_text().split()[1]
    assert read_level(shutil.copy(SHIPPED_LEVELS.parent / name, tmp_path / "a.yaml")).level.proved
