import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.chromentum.progress import level_index as level_index_module
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import RECORDS, LevelRef, PlayerProgress
from game.kit.stars import Star
from game.storage.levelset import write_levelset
from game.storage.paths import data_folder, user_levels, user_mods
from game.storage.profiles import Profiles
from tests.levelsets import (
    MORE_ACTIONS,
    MORE_WORK,
    OPTIMUM,
    corridor,
    install,
    shipped,  # noqa: F401
)

FROZEN = Path(__file__).parents[2] / "formats/1"


def player_progress(name="Ada", level_index=None):
    """As a newly started game sees it."""
    profiles = Profiles(pytest.fail)
    profile = next((each for each in profiles.all() if each.name == name), None) or profiles.create(name)
    return PlayerProgress(level_index or LevelIndex(), profiles, profile)


def win(path, actions=OPTIMUM, hinted=False, watched=False, name="Ada", level_index=None):
    now = player_progress(name, level_index)
    return now.record_win(path, actions, now.level_index.score(path, actions), hinted=hinted, watched=watched)


def open_levels(sets, name):
    return [not lock for lock in player_progress().level_locks(sets[name], list(sets.values()))]


@pytest.fixture
def sets(shipped):  # noqa: F811
    return shipped


def test_stars_and_points_follow_the_best_solution(sets):
    path = sets["novice"].paths[0]
    for actions, earned, held in [
        (MORE_ACTIONS, 1, 1),
        (MORE_WORK, 1, 1),
        (OPTIMUM, 2, 2),
        (MORE_WORK, 1, 2),
    ]:
        assert (win(path, actions).star, player_progress().star(path), player_progress().points) == (
            earned,
            held,
            held,
        )
    assert [record["solutions"] for record in player_progress().records.values()] == [
        [{"actions": OPTIMUM, "hinted": False}]
    ]
    assert player_progress("Bob").points == 0


def test_a_hinted_optimum_is_silver_until_it_is_done_alone(sets):
    path = sets["novice"].paths[0]
    assert win(path, hinted=True).star is Star.SILVER
    win(path, MORE_WORK)
    assert (player_progress().star(path), player_progress().best(path)) == (Star.SILVER, (1, 1))
    win(path)
    assert player_progress().star(path) is Star.GOLD


def test_watching_earns_nothing_but_opens_the_next_level(sets):
    assert open_levels(sets, "tutorial") == [True, False, False]
    assert win(sets["tutorial"].paths[0], watched=True).star is Star.NONE
    assert (player_progress().points, open_levels(sets, "tutorial")) == (0, [True, True, False])


def test_six_levels_may_be_unsolved(sets):
    assert open_levels(sets, "novice") == [True] * 6 + [False] * 34
    win(sets["novice"].paths[4])
    assert open_levels(sets, "novice") == [True] * 7 + [False] * 33


def test_a_set_waits_for_the_one_it_requires(sets):
    for path in sets["tutorial"].paths:
        assert open_levels(sets, "sequel") == [False, False]
        win(path)
    assert open_levels(sets, "sequel") == [True, True]


def test_bonus_levels_open_every_12_points_and_tipple_at_72(sets):
    level_index = LevelIndex()
    results = [win(path, level_index=level_index) for path in sets["novice"].paths[:17]]
    assert open_levels(sets, "bonus-1") + open_levels(sets, "bonus-2") == [True, True, False, False]
    results += [win(path, level_index=level_index) for path in sets["novice"].paths[17:35]]
    assert open_levels(sets, "tipple") == [False, False]
    results.append(win(sets["novice"].paths[35]))
    assert open_levels(sets, "tipple") == [True, True]
    bonuses = [LevelRef(sets[name], index) for name in ("bonus-1", "bonus-2") for index in (0, 1)]
    announced = {2 * count: result.bonus for count, result in enumerate(results, 1) if result.bonus}
    assert announced == dict(zip((12, 24, 36, 48), bonuses, strict=True))
    assert [result.tipple for result in results] == [False] * 35 + [True]


def test_user_levels_earn_stars_but_no_points(sets):
    (path,) = install(user_levels() / "mine", [200]).paths
    win(path)
    assert (player_progress().star(path), player_progress().points) == (Star.GOLD, 0)


def test_beating_an_unproved_optimum_replaces_it_for_everyone(sets):
    path = sets["novice"].paths[0]
    path.write_text(corridor(10, MORE_ACTIONS))
    result = win(path, MORE_WORK)
    assert (result.star, result.optimum) == (Star.GOLD, (2, 2))
    assert (player_progress("Bob").optimum(path), player_progress("Bob").better_optimum(path)) == (
        (1, 2),
        MORE_WORK,
    )
    assert win(path, MORE_ACTIONS, name="Bob").star is Star.SILVER


def test_a_star_belongs_to_the_puzzle_and_not_to_its_place_or_name(sets):
    novice = sets["novice"]
    first = novice.paths[0]
    win(first)
    write_levelset(replace(novice, levels=novice.levels[::-1]))
    first.write_text(corridor(10, extra="theme: ember\nintro: Hello\n").replace("Corridor", "Renamed"))
    assert player_progress().stars(player_progress().level_index.scoring[1]) == [Star.NONE] * 39 + [Star.GOLD]
    first.write_text(corridor(99))
    assert player_progress().points == 0
    first.write_text(corridor(10))
    assert player_progress().points == 2


def test_changing_a_mod_takes_its_stars_away(sets):
    mod = user_mods() / "ice" / "mod.yaml"
    mod.parent.mkdir(parents=True)
    mod.write_text("pieces:\n  Ice: {parent: Slide, glyph: i}\n")
    path = sets["novice"].paths[0]
    path.write_text(corridor(10, extra="mods: [ice]\n").replace(".g .", ".g i"))
    win(path)
    assert player_progress().star(path) is Star.GOLD
    mod.write_text("pieces:\n  Ice: {parent: Floor, glyph: i}\n")
    assert player_progress().star(path) is Star.NONE


def test_a_record_that_does_not_replay_is_kept_and_not_counted(sets):
    path = sets["novice"].paths[0]
    stale = {"actions": "a2-b2", "hinted": False}
    player_progress().profile.put(RECORDS, LevelIndex().summary(path).digest, {"solutions": [stale]})
    assert player_progress().points == 0
    win(path)
    assert player_progress().points == 2
    assert stale in next(iter(player_progress().records.values()))["solutions"]


def test_a_broken_level_does_not_bar_the_way(sets):
    sets["tutorial"].paths[0].write_text("board: [")
    assert open_levels(sets, "tutorial") == [True, True, False]


def test_with_a_warm_cache_no_level_is_parsed_and_a_spoilt_cache_is_harmless(sets, monkeypatch):
    level_index = LevelIndex()
    win(sets["novice"].paths[0], level_index=level_index)
    level_index.save()
    with monkeypatch.context() as patch:
        patch.setattr(level_index_module, "read_level", pytest.fail)
        assert player_progress().points == 2
    (data_folder() / "cache/levels.json").write_text('["stamp", 7')
    assert player_progress().points == 2


def test_a_profile_of_format_1_opens_and_still_finds_its_level():
    shutil.copy(FROZEN / "profiles.sqlite", data_folder())
    assert player_progress("Élan").star(FROZEN / "levelset/01-first.yaml") is Star.GOLD


def test_a_worker_fills_the_cache_for_the_shipped_levels(sets, monkeypatch):
    monkeypatch.setattr(level_index_module, "WORTH_A_WORKER", 0)
    level_index, deadline = LevelIndex(), time.monotonic() + 60
    level_index.index_in_background()
    while not (data_folder() / "cache/levels.json").exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)
        level_index.update()
    monkeypatch.setattr(level_index_module, "read_level", pytest.fail)
    assert LevelIndex().optimum(sets["tipple"].paths[1]) == (1, 1)
