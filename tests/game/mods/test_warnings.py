"""What `check` says of mods and levels that load, but hold something that can never take effect."""

import pytest

from game.commands.checking import check_path
from game.games import game_of
from game.storage.paths import SHIPPED_MODS

BOARD = "board: |\n  .G . Z\n  . . .\n  . . .g\n"


def write(tmp_path, body="{}", parent="floor", more="", level=None):
    folder = tmp_path / "trial"
    (folder / "levels").mkdir(parents=True)
    piece = f"pieces:\n  zed: {{parent: {parent}, glyph: Z, components: [Zed]}}\n"
    (folder / "mod.yaml").write_text(f"components:\n  Zed: {body}\n{piece}{more}")
    if level:
        (folder / "levels" / "one.yaml").write_text(f"mods: [trial]\n{level}")
    return folder


def warnings_of(path):
    findings = list(check_path(path))
    assert [fault for each in findings for fault in each.faults] == []
    return list({str(w): w for each in findings for w in each.warnings}.values())


@pytest.mark.parametrize(
    ("body", "parent", "more", "line", "words"),
    [
        ("{when_tick: {roll: onward}}", "floor", "", 2, "no heading under when_tick, unless"),
        ("{when_action_ends: {roll: onward}}", "floor", "", 2, "no heading under when_action_ends;"),
        ("{when_signalled: {beside: {onward: stop}}}", "floor", "", 2, "'chosen'"),
        ("{when_level_starts: {fire: go}, behaviours: {go: {step: onward}}}", "floor", "", 2, "under go"),
        ("{when_tick: {roll: north}}", "wall", "", 2, "no Chromate can be on this tile"),
        ("{when_tick: {if: {colour: gold}, then: win}}", "wall", "", 2, "never holds"),
        ("{when_bumped: {turn: reverse}}", "wall", "", 2, "at rest under when_bumped; 'roll'"),
        ("{}", "floor", "when_tick: {remove: chromate}", 5, "no tile is in view"),
        ("{}", "floor", "win: occupied", 5, "no tile is in view under 'win'"),
        ("{when_tick: {if: {along: {north: Zed}}, then: win}}", "wall", "", 2, "write 'beam'"),
        ("{when_tick: {along: {north: {fire: go}}}, behaviours: {go: win}}", "wall", "", 2, "write 'beam'"),
        ("{}\n  Spare: {when_entered: stop}", "floor", "", 3, "no piece has the component Spare"),
        ("{behaviours: {go: {fire: go}}}", "floor", "", 2, "write 'fire: go'"),
        ("{when_clicked: win}", "floor", "", 2, "no Action fires it"),
        ("{when_entered: {fire: when_struck}}", "floor", "", 2, "no component has when_struck"),
        ("{when_entered: signal}", "floor", "", 2, "no component has when_signalled"),
        ("{when_entered: win}", "wall", "", 2, "running into it fires when_bumped"),
        ("{fields: {n: {max: 3}}, when_entered: {if: n > 3, then: win}}", "floor", "", 2, "from 0 to 3"),
        ("{when_entered: {if: {elevation: 7}, then: win}}", "floor", "", 2, "elevation is always"),
        ("{fields: {n: 0}, when_entered: {add: {n: 1}}}", "floor", "", 2, "nothing reads the field Zed.n"),
        ("{when_entered: {toggle: v}}", "floor", "variables: {v: false}", 5, "nothing reads the variable"),
        ("{when_entered: again}", "floor", "", 2, "only under when_tick"),
        ("{when_entered: {rotate: clockwise}}", "floor", "", 2, "depends on its facing"),
        ("{}", "floor", "actions: {ping: {do: {sound: chime}}}", 5, "changes nothing"),
        ("{}", "floor", "actions: {ping: {pick: Zed}}", 5, "no component has when_clicked"),
        ("{}", "floor", "actions: {go: {pick: Chromate, do: {step: onward}}}", 5, "no heading in the Action"),
        ("{}", "floor", "actions: {go: {pick: Chromate, do: {step: chosen}}}", 5, "no direction is chosen"),
        ("{}", "floor", "actions: {go: {pick: Chromate, do: {swap: second}}}", 5, "no second tile"),
    ],
)
def test_a_mod_is_warned_once_at_the_line(tmp_path, body, parent, more, line, words):
    (warning,) = warnings_of(write(tmp_path, body, parent, more))
    assert (warning.file.name, warning.line) == ("mod.yaml", line)
    assert words in warning.cause


@pytest.mark.parametrize(
    ("body", "parent", "more"),
    [
        ("{when_tick: {if: rolling, then: {roll: onward}}}", "floor", ""),
        ("{when_tick: [{turn: clockwise}, {roll: chosen}]}", "floor", ""),
        ("{when_action_ends: [{roll: north}, {turn: clockwise}, {add_momentum: 2}]}", "floor", ""),
        ("{when_tick: {aim: {around: {beside: {onward: {roll: onward}}}}}}", "wall", ""),
        ("{when_tick: {beam: {north: {roll: onward}}}}", "wall", ""),
        ("{when_tick: {along: {north: {remove: chromate}}}}", "wall", ""),
        ("{when_tick: [{become: floor}, {spawn: silver-chromate}, {roll: north}]}", "wall", ""),
        ("{when_bumped: {fire: go}, behaviours: {go: {roll: reverse}}}", "wall", ""),
        ("{when_bumped: {fire: when_entered}, when_entered: win}", "wall", ""),
        ("{fields: {n: {max: 3}}, when_entered: [{add: {n: 1}}, {if: n >= 3, then: win}]}", "floor", ""),
        ("{fields: {n: 0}, when_entered: [{set: {n: 1}}, {add_momentum: n}]}", "floor", ""),
        ("{when_entered: {add: {v: 1}}}", "floor", "variables: {v: {show: true}}"),
        ("{}", "floor", "when_tick: {each: {Chromate: {step: south}}}\nwin: count(Zed) == 0"),
        ("{}", "floor", "actions: {go: {pick: [Chromate, tile], do: {swap: second}}}"),
    ],
)
def test_what_can_work_gets_no_warning(tmp_path, body, parent, more):
    assert warnings_of(write(tmp_path, body, parent, more)) == []


@pytest.mark.parametrize(
    ("body", "more", "level", "line", "words"),
    [
        ("{when_entered: signal, when_signalled: win}", "", BOARD, 3, "c1: zed needs a link"),
        ("{when_entered: {teleport: linked}}", "", BOARD.replace("Z", "Z(link=a)"), 3, "no other tile"),
        (
            "{when_entered: signal, when_signalled: win}",
            "",
            BOARD.replace("Z", "Z(link=a)").replace(". . .\n", ".(link=a) . .\n"),
            3,
            "no piece on a linked tile",
        ),
        ("{}", "", BOARD, 3, "zed does nothing that floor does not"),
        ("{when_clicked: win}", "actions: {tap: {pick: Zed}}", BOARD, 3, "does not list"),
        (
            "{when_clicked: win}",
            "actions: {tap: {pick: Zed}}",
            "actions: [tap]\n" + BOARD.replace("Z", "."),
            2,
            "the level has no Zed",
        ),
    ],
)
def test_a_level_is_warned_of_its_idle_parts(tmp_path, body, more, level, line, words):
    (warning,) = warnings_of(write(tmp_path, body, more=more, level=level))
    assert (warning.file.name, warning.line) == ("one.yaml", line)
    assert words in warning.cause


def test_a_circle_with_another_look_is_not_idle(tmp_path):
    target = "  target: {parent: gold-circle, glyph: t}"
    assert (
        warnings_of(write(tmp_path, "{when_entered: stop}", more=target, level=BOARD.replace(".g", ".t")))
        == []
    )


def test_an_elarel_mod_and_its_map_are_warned(tmp_path):
    folder = tmp_path / "trial"
    (folder / "levels").mkdir(parents=True)
    (folder / "mod.yaml").write_text(
        "game: elarel\ncomponents:\n  Zed:\n    when_entered: signal\n"
        "    when_action_ends: {teleport: {towards: onward}}\n"
        "pieces:\n  zed: {layer: ground, glyph: a, components: [Zed]}\n"
    )
    (folder / "levels" / "one.txt").write_text("@   c H\n   a\n")
    (folder / "levels" / "one.yaml").write_text("mods: [trial]\n")
    heading, link = warnings_of(folder)
    assert (heading.line, link.line, link.file.name) == (5, 2, "one.txt")
    assert "no heading" in heading.cause
    assert "no connection" in link.cause


def test_a_warning_is_printed_once_and_is_no_failure(tmp_path, command):
    run = command("check", write(tmp_path, "{when_tick: {roll: onward}}", level=BOARD))
    assert (run.status, run.err.count("mod.yaml:2: warning: 'roll: onward' has no effect")) == (0, 1)


@pytest.mark.parametrize("mod", sorted(SHIPPED_MODS.iterdir()), ids=lambda mod: mod.name)
def test_a_shipped_mod_and_its_levels_have_none(mod):
    levels = [each for each in mod.glob("levels/*") if each.stem != "levelset"]
    assert levels
    for path in (each for each in levels if each.suffix == ".txt" or not each.with_suffix(".txt").exists()):
        game = game_of(path)
        assert game.commands().warnings(path, *game.read(path, [mod])) == []
