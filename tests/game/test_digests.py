"""Stars follow a puzzle's rules, and the records of release 0.1.0 are found under their new keys."""

import shutil
from pathlib import Path

import pytest

from game.chromentum.files.level_digest import level_digest
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import POSITIONS, PlayerProgress
from game.elarel.files.map_files import read_map
from game.elarel.records import Records
from game.kit.stars import Star
from game.storage.paths import SHIPPED_MODS, user_levels
from game.storage.profiles import Profiles
from tests.boards import load, write_mod

MOD = """
title: Springs
components:
  Spring:
    fields: {sound: 1}
    when_entered:
      - add_momentum: 1
      - set: {sound: 2}
      - sound: boost
    when_left:
      - become: spent
  Idle: {when_tick: [lose]}
pieces:
  spring: {parent: floor, glyph: Z, tooltip: Bouncy, look: {colour: teal}, components: [Spring]}
  spent: {parent: slide}
  unused: {parent: wall}
"""


def digest(folder, text, code=None):
    return level_digest(*load(".G Z .g", mods=[write_mod(folder, text, code=code)]))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Bouncy", "Springy"),
        ("teal", "red, icon: bolt"),
        ("title: Springs", "description: More springs  # and a comment"),
        ("tooltip: Bouncy", "title: Coil"),
        ("      - sound: boost\n", ""),
        ("unused: {parent: wall}", "other: {parent: floor, components: [Idle]}"),
        ("[lose]", "[stop]"),
    ],
)
def test_what_is_no_rule_of_the_level_is_not_in_its_digest(tmp_path, old, new):
    assert old in MOD
    assert digest(tmp_path, MOD) == digest(tmp_path, MOD.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("add_momentum: 1", "add_momentum: 2"),
        ("{sound: 2}", "{sound: 3}"),
        ("{sound: 1}", "{sound: 0}"),
        ("{parent: slide}", "{parent: wall}"),
        ("[Spring]", "[Spring, Idle]"),
        ("parent: floor", "parent: slide"),
    ],
)
def test_every_rule_that_the_level_can_reach_is(tmp_path, old, new):
    assert digest(tmp_path, MOD) != digest(tmp_path, MOD.replace(old, new))


def test_code_is_a_rule_but_its_comments_are_not(tmp_path):
    code = "def setup(mod):\n    mark = '#'\n"
    plain = digest(tmp_path, MOD, code)
    assert plain == digest(tmp_path, MOD, "# About\n\n" + code.replace(":\n", ":  # why\n"))
    assert plain != digest(tmp_path, MOD, code.replace("#", "##"))


@pytest.fixture
def released(home):
    shutil.copytree(Path(__file__).parents[1] / "formats/1/modded-data", home, dirs_exist_ok=True)
    return user_levels() / "mine"


def launched():
    profiles = Profiles(pytest.fail)
    return PlayerProgress(LevelIndex(), profiles, profiles.all()[0])


@pytest.mark.parametrize("seen_first", [True, False])
def test_released_stars_outlive_a_change_of_looks(released, seen_first):
    level, mod = released / "own-mod.yaml", released / "mods/spring/mod.yaml"
    progress = launched()
    if seen_first:
        assert progress.star(level) is Star.GOLD
    mod.write_text(mod.read_text().replace("teal", "red"))
    progress = launched()
    assert (progress.star(level), progress.star(released / "shipped-mod.yaml")) == (Star.GOLD, Star.SILVER)
    assert progress.profile.get(POSITIONS, progress.level_index.summary(level).digest)["actions"] == "a2-b2"
    assert len(progress.records) == 2


def test_released_elarel_records_are_found(released):
    level, catalogue = read_map(SHIPPED_MODS / "burrow/levels/underground.txt")
    assert Records(launched().profile, level, catalogue).best == "".join(level.solution)
