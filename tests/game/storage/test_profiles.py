import os
import random
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from benchmarks.kill_during_saves import kill_repeatedly
from components.core.faults import Fault
from game.storage.profile_store import SIGNATURE
from game.storage.profiles import Profiles


@pytest.fixture
def path(tmp_path):
    return tmp_path / "profiles.sqlite"


def opened(path):
    told = []
    return Profiles(told.append, path), told


def with_a_record(path):
    player = opened(path)[0].create("Ada")
    player.update("records", "one", lambda _: {"actions": "a1:c1"})
    return player


def records(profiles):
    return {player.name: player.all("records") for player in profiles.all()}


SAVED = {"Ada": {"one": {"actions": "a1:c1"}}}


@pytest.mark.parametrize(
    "name",
    [
        "Élan",
        "山田 太郎",
        "مريم",
        "../../etc",
        "a\\b/c",
        'O\'Brien "Bo"',
        "'); DROP TABLE entry;--",
        "1984",
        "🙂",
    ],
)
def test_any_name_is_only_text(path, name):
    opened(path)[0].create(name).put("shelf", name, {name: 1})
    (player,) = opened(path)[0].all()
    assert (player.name, player.all("shelf")) == (name, {name: {name: 1}})
    assert {file.name for file in path.parent.iterdir()} == {path.name, f"{path.name}.backup"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("  ", "Type a name"), ("\u200b", "Type a name"), ("x" * 33, "at most 32"), (" e\u0301lan ", "already")],
)
def test_bad_names_are_refused(path, name, cause):
    profiles, _ = opened(path)
    profiles.create("Élan")
    with pytest.raises(Fault, match=cause):
        profiles.create(name)


def test_renaming_keeps_records_and_deleting_takes_only_one_players(path):
    ada, (profiles, _) = with_a_record(path), opened(path)
    bob = profiles.create("Bob")
    bob.put("records", "two", {})
    profiles.rename(ada, "ADA")
    profiles.delete(bob)
    assert records(opened(path)[0]) == {"ADA": SAVED["Ada"]}
    assert bob.all("records") == {}


def test_two_copies_at_once_lose_no_update(path):
    with_a_record(path)
    told = []

    def count():
        (player,) = Profiles(told.append, path).all()
        for _ in range(15):
            player.update("tally", "n", lambda old: {"n": (old or {"n": 0})["n"] + 1})

    copies = [threading.Thread(target=count) for _ in range(2)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert (opened(path)[0].all()[0].get("tally", "n"), told) == ({"n": 30}, [])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: b"",
        lambda good: good[:5000],
        lambda good: b"not a database" * 99,
        lambda good: good.replace(b"a1:c1", b"a1:d1"),
        lambda good: good.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE"),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_backup_used(path, spoil):
    with_a_record(path)
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    profiles, told = opened(path)
    (kept,) = path.parent.glob("*.damaged-*")
    assert records(profiles) == SAVED
    assert kept.read_bytes() == spoilt
    assert len(told) == 1 and "backup is used" in told[0] and str(kept) in told[0]
    assert opened(path)[1] == []


def test_random_damage_never_gives_wrong_records_or_an_error(path):
    with_a_record(path)
    good, chance = path.read_bytes(), random.Random(5)
    used = [at for at, byte in enumerate(good) if byte]
    for at in chance.sample(used, 150):
        path.write_bytes(good[:at] + bytes([good[at] ^ 1 << chance.randrange(8)]) + good[at + 1 :])
        assert records(opened(path)[0]) == SAVED, at


def test_with_both_files_damaged_both_are_kept(path):
    with_a_record(path)
    for file in list(path.parent.iterdir()):
        file.write_bytes(file.name.encode() * 50)
    profiles, told = opened(path)
    assert "afresh" in told[0]
    assert len(list(path.parent.glob("*.damaged-*"))) == 2
    assert profiles.create("New") in profiles.all()


def test_damage_while_the_game_runs_is_mended_too(path):
    player = with_a_record(path)
    path.write_bytes(b"x" * 9000)
    player.put("records", "two", {})
    assert set(records(opened(path)[0])["Ada"]) == {"one", "two"}


def test_a_newer_format_is_left_alone(path):
    with_a_record(path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
        db.execute(f"PRAGMA application_id = {SIGNATURE + 2}")
    shutil.copy(path, f"{path}.backup")
    before = path.read_bytes()
    profiles, told = opened(path)
    assert [profiles.create("Bob")] == profiles.all()
    assert len(told) == 1 and "newer version" in told[0]
    assert path.read_bytes() == before


@contextmanager
def full_disk(size):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_on_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(path):
    with_a_record(path)
    profiles, told = opened(path)
    (player,) = profiles.all()
    with full_disk(path.stat().st_size):
        player.update("records", "big", lambda _: {"actions": "x" * 20_000})
        player.put("records", "small", {})
        during = set(player.all("records"))
    assert during == {"one", "big", "small"}
    assert len(told) == 1 and "cannot be saved" in told[0]
    assert records(opened(path)[0]) == SAVED
    profiles.store.flush()
    assert set(records(opened(path)[0])["Ada"]) == during
    assert "works again" in told[1]


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so root becomes an ordinary user for the while."""
    user = os.geteuid()
    for file in folder.iterdir():
        file.chmod(0o444)
    folder.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.mark.skipif(os.name == "nt", reason="a folder's mode does not make it read-only there")
@pytest.mark.parametrize("damaged", [False, True])
def test_a_read_only_folder_is_read_and_the_player_told(damaged):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "profiles.sqlite"
        with_a_record(path)
        if damaged:
            path.write_bytes(b"x" * 9000)
        before = path.read_bytes()
        with read_only(path.parent):
            profiles, told = opened(path)
            profiles.create("Bob")
            seen = records(profiles)
        assert seen == SAVED | {"Bob": {}}
        assert "cannot be saved" in told[-1]
        assert path.read_bytes() == before


def test_killing_the_process_loses_nothing_confirmed(tmp_path):
    saves, _, problems = kill_repeatedly(tmp_path, 6)
    assert saves >= 6
    assert problems == []
