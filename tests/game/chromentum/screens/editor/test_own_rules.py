from components.chromentum.actions import format_actions
from game.chromentum.editor import analysis, layout
from game.chromentum.files.level import read_level
from game.chromentum.replay import score_of
from game.chromentum.screens.editor.screen import ChromentumEditor
from tests.boards import level_text, load, write_mod

RACE = """
    format: 1
    variables:
      laps: {default: 3, max: 9, show: true}
    actions:
      lap: {do: {add: {laps: -1}}}
    win: laps == 0
"""


def test_a_level_gets_a_mods_action_and_variable_and_is_won_with_no_circle(player, tmp_path):
    mod, path = write_mod(tmp_path / "mods", RACE), tmp_path / "level.yaml"
    path.write_text(level_text(".G . ."))
    editor = player.show(ChromentumEditor(player.app, path, [mod]))
    player.click("Rules")
    player.click("Lap (trial)")
    editor.level_editor.set_variable("laps", 2)
    player.click("Done")
    assert player.find("Action flags").text == "M S+"
    player.click("Action flags -1")
    assert player.find("Action flags").text == "Mod"
    player.until(lambda: "Solvable: 2 Actions" in player.texts, 120)
    player.click("Test")
    assert "no Circle" not in player.texts
    for _ in range(2):
        player.click("action lap")
        player.wait(1)
    player.until(lambda: read_level(path, [mod]).level.solution)
    saved = read_level(path, [mod]).level
    assert (saved.actions, saved.variables) == ({"lap"}, (("laps", 2),))
    assert format_actions(saved.solution) == "lap lap"
    editor.level_editor.allow_action("lap", False)
    editor.level_editor.set_variable("laps", 3)
    assert (editor.level_editor.level.actions, editor.level_editor.level.variables) == ({"move", "shoot"}, ())


def test_a_solution_of_own_actions_follows_every_edit_of_the_whole_level():
    board = ". .G . .g\n. . . .\n. .S . ."
    level, catalogue = load(board, "slide", more="mods: [ricochet]\nsolution: b3:W b1:E")
    for edited, text in (
        (layout.flipped(level, catalogue, vertically=False), "c3:E c1:W"),
        (layout.flipped(level, catalogue, vertically=True), "b1:W b3:E"),
        (layout.resized(level, taller=1), "b4:W b2:E"),
    ):
        assert format_actions(edited.solution) == text
        assert score_of(edited, catalogue, edited.solution)
    findings = analysis.analyse(level, catalogue, lambda _: None)
    assert (findings.cooked, findings.best.actions) == (True, 1)
    survey = analysis.dead_heats(level, catalogue, findings, lambda _: None)
    assert (survey.done, survey.notes) == (7, ())
