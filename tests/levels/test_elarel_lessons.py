"""Each of elarel's rules is told, and shown safely, before a level depends on it."""

from functools import cache

import pytest

from game.elarel.chapters import shipped_chapters
from game.elarel.files.map_files import SHIPPED_MAPS, read_map
from scripts.elarel_lessons import dangers_of, death_before, first_shown
from tests.maps import load

PATHS = {path.stem: path for path in shipped_chapters().playlist}
# The rules that each level brings in, with the words in its intro that tell of each.
LESSONS = {
    "01-playing-with-fire": {"fire": "fire", "one-way-door": "one-way", "secret-passage": "earth"},
    "stand-aside": {"fall": "falls"},
    "03-two-targets": {"push-flier": "Push a blackball", "goal": "goal"},
    "slip-road": {"chain": "wakes", "slip": "slips off another", "slant": "slanted wall"},
    "07-potholes": {"pushblock": "pushblock", "fill": "fills a hole"},
    "08-two-swings": {"pickaxe": "pickaxe", "loose-block": "loose"},
    "shelf": {"arrow": "arrow"},
    "near-miss": {"closed-chest": "closed chest", "passage": "passages"},
    "pinprick": {"balloon": "balloon rises", "pop": "pops"},
    "09-no-way-back": {"fallfloor": "fallfloor"},
    "trapdoor": {"lever": "lever"},
    "13-revolving-doors": {"plate": "pressure plate", "door-waits": "waits"},
    "doorbell": {"pushbutton": "pushbutton"},
    "brakes": {"ice": "On ice", "icy-pushblock": "icy pushblock"},
    "nothing-to-lean-on": {"spider": "spider"},
    "chimney-sweep": {"hawk": "hawk", "hawk-killed": "kills it"},
    "bodyguard": {"hand": "hand", "evil-block": "evil block"},
    "18-climbing-roses": {"fence": "fence"},
    "dead-corner": {"belt": "conveyor belt"},
    "full-up": {"fast-forward": "fast-forward"},
    "in-the-shadow": {"laser": "laser kills", "mirror": "mirror"},
    "22-runaway-cart": {"cart": "cart"},
    "23-on-tap": {"generator": "generator"},
    "rapid-fire": {"two-sided-generator": "two-sided generator"},
    "paperweight": {"raft": "raft", "sea": "drown", "whirlpool": "whirlpool", "sink": "sinks"},
    "26-deep-water": {"sea-monster": "sea monster"},
    "dry-dock": {"drawbridge": "drawbridge"},
    "27-canal": {"flood": "floods"},
    "mid-air": {"gravity": "gravity shift"},
}
# These kill only one who walks into what is in plain view, so the intro's warning is all that can be given.
IN_PLAIN_VIEW = {"fire", "sea", "whirlpool", "evil-block", "laser", "mirror"}
# These move something, or the player, in a way that can kill.
SUDDEN = {
    *("fall", "arrow", "slip", "slant", "chain", "gravity", "spider", "hawk", "sea-monster"),
    *("generator", "two-sided-generator", "ice", "belt", "fast-forward", "drawbridge", "flood"),
}


@cache
def rules_of(path):
    level, catalogue = read_map(path)
    return set(first_shown(level, catalogue)) | dangers_of(level, catalogue)


def first_uses(paths):
    known, found = set(), {}
    for path in paths:
        if new := rules_of(path) - known:
            found[path.stem] = new
        known |= new
    return found


def test_each_rule_is_first_used_by_the_level_that_teaches_it():
    assert first_uses(PATHS.values()) == {name: set(rules) for name, rules in LESSONS.items()}


def test_a_level_that_comes_too_early_is_found_out():
    early = [PATHS["01-playing-with-fire"], SHIPPED_MAPS / "02-look-up.txt", PATHS["slip-road"]]
    assert "slip" in first_uses(early)["02-look-up"]


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_small_and_tells_and_shows_its_rules(name):
    level, catalogue = read_map(PATHS[name])
    assert level.width * level.height <= 100
    assert [words for words in LESSONS[name].values() if words not in level.intro] == []
    assert set(LESSONS[name]) - IN_PLAIN_VIEW <= set(first_shown(level, catalogue))


@pytest.mark.parametrize(
    ("name", "rule"), [(name, rule) for name, rules in LESSONS.items() for rule in rules if rule in SUDDEN]
)
def test_in_no_play_of_its_lesson_does_a_rule_kill_before_it_has_been_seen(name, rule):
    assert death_before(*read_map(PATHS[name]), rule) is None


def test_a_rule_that_kills_at_first_sight_is_found_out():
    assert death_before(*load("O 0 O; @ , O; O , O"), "fall") == "RD"
    assert death_before(*load("O 0 O; @ , O; O O O"), "fall") is None
