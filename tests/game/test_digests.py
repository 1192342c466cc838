"""Stars follow what a puzzle's rules mean, and earlier releases' records are found under their new keys."""

import hashlib
import json
import shutil
from dataclasses import fields
from pathlib import Path

import pytest

from game.chromentum.definition import CHROMENTUM
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import POSITIONS, PlayerProgress
from game.elarel.dialect import elarel_dialect
from game.elarel.files.map_files import read_map
from game.elarel.files.saves import MapRun
from game.elarel.records import Records
from game.kit.stars import Star
from game.mods.nodes import BehaviourNode
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS, user_levels
from game.storage.profiles import Profiles
from tests.boards import load, write_mod

FORMATS = Path(__file__).parents[1] / "formats"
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


GAME = """
variables: {keys: 0, lit: true}
actions:
  wait: {if: keys < 3, do: [{add: {keys: 1}}]}
  nudge: {pick: [Latch, direction], do: [{rotate: clockwise}]}
win: {every: {gold-circle: {has: gold-chromate}}, lit: true}
components:
  Latch:
    fields: {open: true, turns: {default: 1, max: 4}}
    fires_on_paths: true
    when_entered:
      - if: {open: true, colour: gold}
        then: [{set: {open: false, turns: 2}}, {turn: north}]
      - set: {keys: turns, turns: keys}
    when_left: [{become: spent-latch}]
pieces:
  latch: {parent: floor, glyph: Z, components: {Latch: {open: false, turns: 3}}}
  spent-latch: {parent: slide, components: [Latch]}
"""


def game_digest(folder, text):
    return level_digest(*load(".G Z .g", "move, wait, nudge", [write_mod(folder, text)]))


def exchanged(text, one, other):
    assert one in text and other in text
    return text.replace(one, "\0").replace(other, one).replace("\0", other)


def retyped(old, new):
    assert old in GAME
    return GAME.replace(old, new)


@pytest.mark.parametrize(
    "text",
    [
        *(retyped("true", each) for each in ("TRUE", "yes", "On", "'true'")),
        retyped("false", "No"),
        retyped("north", "NORTH"),
        retyped("clockwise", '"Clockwise"'),
        retyped("parent: floor", "Parent: Floor"),
        retyped("when_entered", "When-Entered"),
        retyped("become: spent-latch", "Become: Spent_Latch"),
        retyped("set: {open: false", "set: {OPEN: false"),
        retyped("keys < 3", "keys<3"),
        retyped("keys: 1}", "keys: +1}"),
        retyped("[{become: spent-latch}]", "\n      - become: spent-latch"),
        retyped("[{become: spent-latch}]", "{become: spent-latch}"),
        retyped("components: [Latch]", "components: {Latch: {}}"),
        retyped("components: [Latch]", "components: latch"),
        retyped("{if: keys < 3, do: [{add: {keys: 1}}]}", "{then: [{add: {keys: 1}}], when: keys < 3}"),
        retyped("{open: true, colour: gold}", "{colour: gold, open: true}"),
        retyped("{open: true, colour: gold}", "[{open: true}, {colour: gold}]"),
        retyped("{open: false, turns: 2}", "{turns: 2, open: false}"),
        retyped("{open: false, turns: 3}", "{turns: 3, open: false}"),
        retyped("{default: 1, max: 4}", "{max: 4, default: 1}"),
        retyped("{keys: 0, lit: true}", "{lit: true, keys: 0}"),
        retyped("{open: true, turns: {default: 1, max: 4}}", "{turns: {default: 1, max: 4}, open: true}"),
        exchanged(GAME, "fires_on_paths: true", "when_left: [{become: spent-latch}]"),
        exchanged(GAME, *GAME.splitlines()[3:5]),
    ],
    ids=lambda text: hashlib.sha256(text.encode()).hexdigest()[:6],
)
def test_retyping_a_mod_to_the_same_effect_keeps_the_digest(tmp_path, text):
    assert text != GAME and game_digest(tmp_path, text) == game_digest(tmp_path, GAME)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{keys: turns, turns: keys}", "{turns: keys, keys: turns}"),
        ("{set: {open: false, turns: 2}}, {turn: north}", "{turn: north}, {set: {open: false, turns: 2}}"),
        ("north", "forward"),
        ("fires_on_paths: true", "fires_on_paths: false"),
        ("max: 4", "max: 5"),
        ("turns: 3", "turns: 4"),
        ("{open: true, colour: gold}", "{any: {open: true, colour: gold}}"),
        ("keys < 3", "keys <= 3"),
        ("[Latch, direction]", "[Latch]"),
        ("every", "some"),
        ("{keys: 0, lit: true}", "{keys: 0, lit: false}"),
        ("parent: slide,", "parent: slide, without: [Friction],"),
        ("glyph: Z", "glyph: [Z, Y, X, W]"),
    ],
)
def test_a_change_of_meaning_changes_it(tmp_path, old, new):
    assert game_digest(tmp_path, retyped(old, new)) != game_digest(tmp_path, GAME)


def test_a_piece_that_a_word_makes_without_naming_it_is_a_rule(tmp_path):
    paint = (SHIPPED_MODS / "paint/mod.yaml").read_text()
    heavier = paint.replace("parent: silver-chromate", "parent: gold-chromate")
    first, second = (level_digest(*load(".G P .g", mods=[write_mod(tmp_path, t)])) for t in (paint, heavier))
    assert first != second


def test_a_retyped_copy_of_a_shipped_mod_keeps_the_shipped_proofs(tmp_path):
    copy = Path(shutil.copytree(SHIPPED_MODS / "paint", tmp_path / "paint"))
    (copy / "mod.yaml").write_text((copy / "mod.yaml").read_text().replace("true", "TRUE"))
    level, catalogue = read_level(copy / "levels/1-wet-paint.yaml", [copy])
    assert level.proved and catalogue.mods[0].folder == copy


def test_the_nodes_keep_the_names_and_fields_that_digests_are_made_of():
    """A node may be added, and one may gain a last field with a default. Anything else hides stars."""
    chromentum_dialect(), elarel_dialect()
    kinds, today = BehaviourNode.__subclasses__(), {}
    for kind in kinds:
        kinds += kind.__subclasses__()
        if kind.__module__.startswith("game."):
            today[kind.__name__] = [each.name for each in fields(kind)]
    stored = json.loads((FORMATS / "2/nodes.json").read_bytes())
    assert {name: today[name][: len(members)] for name, members in stored.items()} == stored


def test_code_is_a_rule_but_its_comments_are_not(tmp_path):
    code = "def setup(mod):\n    mark = '#'\n"
    plain = digest(tmp_path, MOD, code)
    assert plain == digest(tmp_path, MOD, "# About\n\n" + code.replace(":\n", ":  # why\n"))
    assert plain != digest(tmp_path, MOD, code.replace("#", "##"))


@pytest.fixture
def released(home):
    shutil.copytree(FORMATS / "1/modded-data", home, dirs_exist_ok=True)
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


@pytest.fixture
def typed(home):
    """What a player stored while digests followed how a mod was typed. Both of their mods say TRUE."""
    shutil.copytree(FORMATS / "2/modded-data", home, dirs_exist_ok=True)
    return user_levels()


def retype(mod):
    text = mod.read_text()
    assert "TRUE" in text
    mod.write_text(text.replace("TRUE", "yes").replace("steps: 0, lit: yes", "lit: yes, steps: 0"))


def test_stars_with_shipped_mods_stay_under_their_keys(typed):
    progress = launched()
    before = dict(progress.records)
    levels = (
        SHIPPED_MODS / "booster/levels/1-afterburner.yaml",
        *SHIPPED_LEVELS.glob("*/*-moving-walkway.yaml"),
    )
    assert [progress.star(each) for each in levels] == [Star.GOLD] * 2 and progress.records == before
    assert (
        Records(progress.profile, *read_map(SHIPPED_MODS / "burrow/levels/underground.txt")).star is Star.GOLD
    )


def test_a_star_a_proof_and_a_position_with_a_users_mod_are_found_and_outlive_retyping(typed):
    level = typed / "mine/own-mod.yaml"
    for first in (True, False):
        progress = launched()
        assert progress.begun([level]) == {level} and progress.star(level) is Star.GOLD
        assert read_level(level).level.proved and len(progress.records) == 3
        if first:
            retype(typed / "mine/mods/latch/mod.yaml")


def test_a_level_that_is_opened_by_its_file_resumes(typed, player):
    from game.ui.play.opening import open_level

    level = typed / "mine/own-mod.yaml"
    player.app.sign_in(player.app.profiles.all()[0])
    player.app.push(screen := open_level(player.app, CHROMENTUM, level, *read_level(level)))
    assert CHROMENTUM.format_actions(screen.controller.attempt.actions) == "a2-b2"


def test_so_do_elarels_records_saves_and_lines(typed):
    for first in (True, False):
        level, catalogue = read_map(typed / "caves/walk.txt")
        records = Records(launched().profile, level, catalogue)
        assert level.proved and records.star is Star.GOLD and records.begun
        assert [len(each.played) for each in records.lines(MapRun(level, catalogue))] == [1]
        for each in (records, Records(None, level, catalogue)):
            assert len(each.quick_load().moves) == 1
        if first:
            retype(typed / "caves/mods/tally/mod.yaml")
