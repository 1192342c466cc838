"""No player of the first release loses a board, a star, a point or an open level."""

import hashlib
import json
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from components.core.faults import Fault
from game.chromentum.editor.level_document import Slot
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.progress.journey import Journey, last_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LATEST, RECORDS, LevelRef, PlayerProgress
from game.elarel.files.map_files import map_digest, read_map
from game.kit.positions import POSITIONS
from game.kit.stars import Star
from game.storage.levelset import read_levelset, write_levelset
from game.storage.paths import SHIPPED_LEVELS, data_folder, user_levels
from game.storage.profiles import Profiles
from scripts.attic import exchange_levels, lineage_faults, reorder_set, replace_level
from tests.levelsets import MORE_WORK, OPTIMUM, corridor, release, shipped  # noqa: F401

HERE = Path(__file__).parent
LISTING_DIGEST = "47f9802fafa4f79b7da0f88ffe91fc174a2f4be17456592596f8b8719b69d45f"


def listing(root):
    return json.loads((root / "released.json").read_bytes())


def boards(index):
    """Every shipped level, by its digest."""
    return {index.summary(path).digest: path for each in index.shipped for path in each.paths}


def released_player(profiles, name, records=(), **others):
    """A profile with just the rows that the release wrote."""
    profile = profiles.create(name)
    rows = {(profile.id, RECORDS, digest): record for digest, record in dict(records).items()}
    for category, values in others.items():
        rows |= {(profile.id, category, key): value for key, value in values.items()}
    profiles.store.put(rows)
    return profile


def solved(actions=OPTIMUM, hinted=False):
    return {"solutions": [{"actions": actions, "hinted": hinted}]}


def open_in_release(sets, stars):
    """The release's rules, stated again. `stars` has the passed boards, with 0 for one that was watched."""
    points, bonus, opened = sum(stars.values()), 0, []
    for each in sets.values():
        before = sets[each["requires"]]["levels"].values() if each["requires"] else ()
        shut = (each["unlock"] == "tipple" and points < 72) or not all(one in stars for one in before)
        unsolved = 0
        for digest in each["levels"].values():
            bonus += each["unlock"] == "bonus"
            reached = (
                points >= 12 * bonus if each["unlock"] == "bonus" else unsolved < each["unsolved_allowed"]
            )
            opened += [digest] * (digest in stars or (reached and not shut))
            unsolved += digest not in stars
    return opened


def random_stars(sets, random, wins):
    stars = {}
    # Players keep to a few sets, which is also how they come to finish one.
    keenness = {
        digest: weight
        for each in sets.values()
        for weight in [random.choice((1, 1, 40))]
        for digest in each["levels"].values()
    }
    while len(stars) < wins and (
        waiting := [each for each in open_in_release(sets, stars) if each not in stars]
    ):
        stars[random.choices(waiting, [keenness[each] for each in waiting])[0]] = random.choice((0, 1, 2, 2))
    return stars


def assert_nothing_is_lost(index, profiles, seed, wins):
    sets, files = listing(index.released.root), boards(index)
    stars = random_stars(sets, Random(seed), wins)
    records = {
        digest: solved(index.summary(files[digest]).solution, star == 1) if star else {"watched": True}
        for digest, star in stars.items()
    }
    progress = PlayerProgress(index, profiles, released_player(profiles, f"Player {seed}", records))
    locks = cache(lambda each: dict(zip(each.paths, progress.level_locks(each, index.shipped), strict=True)))
    levelsets = {each.folder: each for each in index.shipped}
    assert progress.points == sum(stars.values())
    for digest in open_in_release(sets, stars):
        heir = index.heirs[index.released.by_digest[digest].label]
        for path in {files[digest], heir}:
            assert not locks(levelsets[path.parent])[path], path
            assert progress.star(path) == stars.get(digest, 0), path
        assert progress.is_new(heir) == (heir != files[digest] and digest in stars)
    for levelset in index.shipped:
        assert bool(progress.entry_lock(levelset, index.shipped)) == all(locks(levelset).values()), (
            levelset.name
        )


# The levels that ship.


@pytest.fixture(scope="module")
def real_index():
    return LevelIndex()


def test_the_listing_is_that_of_the_release():
    assert hashlib.sha256(json.dumps(listing(SHIPPED_LEVELS)).encode()).hexdigest() == LISTING_DIGEST


def test_every_released_board_ships_and_has_one_heir():
    assert list(lineage_faults(SHIPPED_LEVELS)) == []


def test_every_released_map_of_elarel_ships():
    released = dict(line.split() for line in (HERE / "released-elarel.list").read_text().splitlines())
    present = {map_digest(*read_map(path)) for path in SHIPPED_LEVELS.glob("*elarel*/**/*.txt")}
    assert len(released) == 41 and [name for digest, name in released.items() if digest not in present] == []


@pytest.mark.parametrize(("seed", "wins"), list(enumerate((1, 12, 40, 90, 170, 324))))
def test_random_players_of_the_release_lose_nothing(real_index, seed, wins):
    assert_nothing_is_lost(real_index, Profiles(pytest.fail), seed, wins)


def test_the_stored_profile_of_the_release_keeps_its_record_and_what_was_open(real_index):
    shutil.copy(HERE.parent / "formats/1/profiles.sqlite", data_folder())
    profiles = Profiles(pytest.fail)
    progress = PlayerProgress(real_index, profiles, profile := profiles.all()[0])
    before = profile.all(RECORDS)
    for digest in open_in_release(listing(SHIPPED_LEVELS), {}):
        place = progress.place_of(real_index.released.by_digest[digest].label)
        assert not progress.level_locks(place.levelset, real_index.shipped)[place.index]
    assert profile.all(RECORDS) == before != {}


# The mechanism, on small sets.


@pytest.fixture
def sets(shipped):  # noqa: F811
    release(shipped)
    return shipped


def swap_in(old, variant):
    (new := data_folder() / "new.yaml").write_text("# The designer's note\n" + corridor(variant))
    return replace_level(old, new)


def progress_of(profile):
    return PlayerProgress(LevelIndex(), Profiles(pytest.fail), profile)


def digest_at(path):
    return level_digest(*read_level(path))


def win(profile, path, actions=OPTIMUM):
    now = progress_of(profile)
    return now.record_win(path, actions, now.level_index.score(path, actions), hinted=False, watched=False)


def test_nothing_is_lost_when_sets_are_replaced_shuffled_and_given_new_prerequisites(sets):
    random, variants = Random(1), iter(range(100, 256))
    for levelset in sets.values():
        for at in random.sample(range(count := len(levelset.paths)), min(6, count // 2)):
            swap_in(read_levelset(levelset.folder).paths[at], next(variants))
        reorder_set(levelset.folder, [str(at + 1) for at in reversed(range(len(levelset.levels)))])
    exchange_levels(*(read_levelset(sets[name].folder).paths[-1] for name in ("novice", "bonus-1")))
    write_levelset(replace(read_levelset(sets["novice"].folder), requires="sequel", unsolved_allowed=2))
    assert list(lineage_faults(sets["novice"].folder.parent)) == []
    index, profiles = LevelIndex(), Profiles(pytest.fail)
    for seed in range(25):
        assert_nothing_is_lost(index, profiles, seed, 1 + 2 * seed)


def test_a_new_player_follows_the_order_of_today(sets):
    reorder_set(sets["tutorial"].folder, ["3", "2", "1"])
    tutorial = read_levelset(sets["tutorial"].folder)
    profile = Profiles(pytest.fail).create("Ada")
    progress_of(profile).note_playing(LevelRef(tutorial, 0), tutorial.paths[0])
    win(profile, tutorial.paths[0])
    assert [not lock for lock in progress_of(profile).level_locks(tutorial, [])] == [True, True, False]


def test_the_better_star_counts_once_and_the_replacement_is_new_until_it_is_solved(sets):
    old = sets["novice"].paths[0]
    profile = released_player(Profiles(pytest.fail), "Ada", {digest_at(old): solved(MORE_WORK)})
    new, retired = swap_in(old, 200), old.parent.with_name("attic-novice") / old.name

    def state():
        now = progress_of(profile)
        return now.points, now.star(new), now.is_new(new)

    assert state() == (1, Star.SILVER, True)
    win(profile, retired)
    assert state() == (2, Star.GOLD, True)
    win(profile, new, MORE_WORK)
    assert state() == (2, Star.GOLD, False)
    assert progress_of(profile).most_points == 2 * sum(len(each.levels) for each in sets.values())
    (copy := user_levels() / "mine/a.yaml").parent.mkdir(parents=True)
    copy.write_text(corridor(201, extra=f"replaces: novice/{old.stem}\n"))
    assert progress_of(profile).star(copy) is Star.NONE


def test_the_attic_gives_away_nothing_that_is_locked(sets):
    for variant, old in enumerate((sets["tutorial"].paths[1], sets["tipple"].paths[0]), 200):
        swap_in(old, variant)
    profile, shipped_sets = Profiles(pytest.fail).create("Ada"), LevelIndex().shipped
    attics = [each for each in shipped_sets if each.is_attic]
    assert [bool(progress_of(profile).entry_lock(each, shipped_sets)) for each in attics] == [True, True]
    win(profile, shipped_sets[0].paths[0])
    assert [bool(progress_of(profile).entry_lock(each, shipped_sets)) for each in attics] == [False, True]


@pytest.mark.parametrize("begun", [False, True])
def test_continue_follows_a_level_that_was_moved_or_retired(sets, begun):
    novice, profiles = sets["novice"], Profiles(pytest.fail)

    def player_at(path):
        latest = {"levelset": "Novice", "folder": "novice", "file": path.name, "shipped": True}
        positions = {digest_at(path): {"actions": "a2-b2"}} if begun else {}
        return released_player(profiles, path.name, **{LATEST[0]: {LATEST[1]: latest}, POSITIONS: positions})

    moved, retired = map(player_at, novice.paths[:2])
    swap_in(novice.paths[1], 200)
    reorder_set(novice.folder, [str(at) for at in range(40, 0, -1)])
    installed = LevelIndex().shipped
    one, other = (last_level(progress_of(each), installed) for each in (moved, retired))
    assert (one.place.index, one.retired, other.place.index) == (39, None, 38)
    assert (other.retired and other.retired.path.name) == (novice.levels[1] if begun else None)
    assert Journey(progress_of(retired), installed).here.name == "Novice"
    assert not progress_of(moved).level_locks(one.place.levelset, installed)[39]


def test_the_editor_finds_a_shipped_level_by_the_file_that_a_draft_names(sets):
    kept, retired, _ = reorder_set(sets["tutorial"].folder, ["1", "2", "3"])
    release(sets | {"tutorial": read_levelset(kept.parent)})
    digests = [digest_at(kept), digest_at(retired)]
    swap_in(retired, 200)
    reorder_set(kept.parent, ["3", "2", "1"])
    slots = [Slot.of(kept), Slot.of(retired)]
    assert [digest_at(slot.path) for slot in slots] == digests and all(slot.makes_copy for slot in slots)


def test_a_replacement_can_be_replaced_and_a_retired_level_brought_back(sets):
    old, root = sets["sequel"].paths[0], sets["sequel"].folder.parent
    first = swap_in(old, 200)
    second = swap_in(first, 201)
    assert not first.exists() and second.name == "01-corridor-201.yaml"
    assert "# The designer's note" in second.read_text()
    assert read_level(second).level.replaces == f"sequel/{old.stem}" and not list(lineage_faults(root))
    restored = replace_level(second, root / "attic-sequel" / old.name)
    assert restored.read_text() == corridor(50)
    assert not (root / "attic-sequel").exists() and not list(lineage_faults(root))


def test_the_script_refuses_what_would_lose_a_board_and_the_check_finds_it(sets):
    tutorial, root = sets["tutorial"], sets["tutorial"].folder.parent
    with pytest.raises(Fault, match="each of its levels once"):
        reorder_set(tutorial.folder, ["1", "1", "2"])
    with pytest.raises(Fault, match="is the released board"):
        replace_level(*tutorial.paths[:2])
    tutorial.paths[0].write_text(corridor(200))
    with pytest.raises(Fault, match="restore it"):
        swap_in(tutorial.paths[0], 201)
    swap_in(tutorial.paths[1], 202)
    (root / "attic-tutorial" / tutorial.levels[1]).write_text(corridor(203))
    changed, lost = lineage_faults(root)
    assert "whose board is not in" in changed and "0 levels are or replace" in lost
