import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.files.levelset import write_levelset
from game.files.paths import data_folder, user_levels, user_mods
from game.files.profiles import Profiles
from game.progress import library as library_module
from game.progress.library import Library
from game.progress.standing import RECORDS, Place, Standing, Star
from tests.shelf import MORE_ACTIONS, MORE_WORK, OPTIMUM, corridor, install, shipped  # noqa: F401

FROZEN = Path(__file__).parents[1] / "formats/1"


def standing(name="Ada", library=None):
    """As a newly started game sees it."""
    profiles = Profiles(pytest.fail)
    profile = next((each for each in profiles.all() if each.name == name), None) or profiles.create(name)
    return Standing(library or Library(), profiles, profile)


def win(path, actions=OPTIMUM, hinted=False, watched=False, name="Ada", library=None):
    now = standing(name, library)
    return now.record_win(path, actions, now.library.score(path, actions), hinted=hinted, watched=watched)


def open_levels(sets, name):
    return [not lock for lock in standing().level_locks(sets[name], list(sets.values()))]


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
        assert (win(path, actions).star, standing().star(path), standing().points) == (earned, held, held)
    assert [record["solutions"] for record in standing().records.values()] == [
        [{"actions": OPTIMUM, "hinted": False}]
    ]
    assert standing("Bob").points == 0


def test_a_hinted_optimum_is_silver_until_it_is_done_alone(sets):
    path = sets["novice"].paths[0]
    assert win(path, hinted=True).star is Star.SILVER
    win(path, MORE_WORK)
    assert (standing().star(path), standing().best(path)) == (Star.SILVER, (1, 1))
    win(path)
    assert standing().star(path) is Star.GOLD


def test_watching_earns_nothing_but_opens_the_next_level(sets):
    assert open_levels(sets, "tutorial") == [True, False, False]
    assert win(sets["tutorial"].paths[0], watched=True).star is Star.NONE
    assert (standing().points, open_levels(sets, "tutorial")) == (0, [True, True, False])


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
    library = Library()
    results = [win(path, library=library) for path in sets["novice"].paths[:17]]
    assert open_levels(sets, "bonus-1") + open_levels(sets, "bonus-2") == [True, True, False, False]
    results += [win(path, library=library) for path in sets["novice"].paths[17:35]]
    assert open_levels(sets, "tipple") == [False, False]
    results.append(win(sets["novice"].paths[35]))
    assert open_levels(sets, "tipple") == [True, True]
    bonuses = [Place(sets[name], index) for name in ("bonus-1", "bonus-2") for index in (0, 1)]
    announced = {2 * count: result.bonus for count, result in enumerate(results, 1) if result.bonus}
    assert announced == dict(zip((12, 24, 36, 48), bonuses, strict=True))
    assert [result.tipple for result in results] == [False] * 35 + [True]


def test_user_levels_earn_stars_but_no_points(sets):
    (path,) = install(user_levels() / "mine", [200]).paths
    win(path)
    assert (standing().star(path), standing().points) == (Star.GOLD, 0)


def test_beating_an_unproved_optimum_replaces_it_for_everyone(sets):
    path = sets["novice"].paths[0]
    path.write_text(corridor(10, MORE_ACTIONS))
    result = win(path, MORE_WORK)
    assert (result.star, result.optimum) == (Star.GOLD, (2, 2))
    assert (standing("Bob").optimum(path), standing("Bob").better_optimum(path)) == ((1, 2), MORE_WORK)
    assert win(path, MORE_ACTIONS, name="Bob").star is Star.SILVER


def test_a_star_belongs_to_the_puzzle_and_not_to_its_place_or_name(sets):
    novice = sets["novice"]
    first = novice.paths[0]
    win(first)
    write_levelset(replace(novice, levels=novice.levels[::-1]))
    first.write_text(corridor(10, extra="theme: ember\nintro: Hello\n").replace("Corridor", "Renamed"))
    assert standing().stars(standing().library.scoring[1]) == [Star.NONE] * 39 + [Star.GOLD]
    first.write_text(corridor(99))
    assert standing().points == 0
    first.write_text(corridor(10))
    assert standing().points == 2


def test_changing_a_mod_takes_its_stars_away(sets):
    mod = user_mods() / "ice" / "mod.yaml"
    mod.parent.mkdir(parents=True)
    mod.write_text("pieces:\n  Ice: {parent: Slide, glyph: i}\n")
    path = sets["novice"].paths[0]
    path.write_text(corridor(10, extra="mods: [ice]\n").replace(".g .", ".g i"))
    win(path)
    assert standing().star(path) is Star.GOLD
    mod.write_text("pieces:\n  Ice: {parent: Floor, glyph: i}\n")
    assert standing().star(path) is Star.NONE


def test_a_record_that_does_not_replay_is_kept_and_not_counted(sets):
    path = sets["novice"].paths[0]
    stale = {"actions": "a2-b2", "hinted": False}
    standing().profile.put(RECORDS, Library().facts(path).digest, {"solutions": [stale]})
    assert standing().points == 0
    win(path)
    assert standing().points == 2
    assert stale in next(iter(standing().records.values()))["solutions"]


def test_a_broken_level_does_not_bar_the_way(sets):
    sets["tutorial"].paths[0].write_text("board: [")
    assert open_levels(sets, "tutorial") == [True, True, False]


def test_with_a_warm_cache_no_level_is_parsed_and_a_spoilt_cache_is_harmless(sets, monkeypatch):
    library = Library()
    win(sets["novice"].paths[0], library=library)
    library.save()
    with monkeypatch.context() as patch:
        patch.setattr(library_module, "read_level", pytest.fail)
        assert standing().points == 2
    (data_folder() / "cache/levels.json").write_text('["stamp", 7')
    assert standing().points == 2


def test_a_profile_of_format_1_opens_and_still_finds_its_level():
    shutil.copy(FROZEN / "profiles.sqlite", data_folder())
    assert standing("Élan").star(FROZEN / "levelset/01-first.yaml") is Star.GOLD


def test_a_worker_fills_the_cache_for_the_shipped_levels(sets, monkeypatch):
    monkeypatch.setattr(library_module, "WORTH_A_WORKER", 0)
    library, deadline = Library(), time.monotonic() + 60
    library.study_elsewhere()
    while not (data_folder() / "cache/levels.json").exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)
        library.update()
    monkeypatch.setattr(library_module, "read_level", pytest.fail)
    assert Library().optimum(sets["tipple"].paths[1]) == (1, 1)
