"""The manual's two walkthroughs, step by step. The second goes on from the first."""

from components.chromentum.actions import format_actions
from game.chromentum.editor.sets import user_set
from game.chromentum.files.level import read_level
from game.chromentum.replay import check_level
from game.chromentum.screens.thumbnails import Thumbnails
from game.menus.main_menu import MainMenu
from tests.game.chromentum.screens.editor.editor_user import EditorUser

RIGHT = 4


def first_walkthrough(player):
    player.app.sign_in(player.app.profiles.create("Ada"))
    player.show(MainMenu(player.app))
    player.click("Editor")
    me = EditorUser(player, player.app.screen)

    player.click("ID 01")
    assert "ID 02" in player.texts and me.rows == ["_ _ _ _ _ _ _ _"] * 8
    for height in range(8, 3, -1):
        player.right_click(f"Height {height:02}")
    assert "Height 03" in player.texts
    player.click("Brush")
    assert me.brush == "Floor"
    me.click("a2 b2 c2 d2 e2 f2 g2 h2")
    me.click("c1")
    assert me.rows[0] == "_ _ . _ _ _ _ _"
    me.click("f3", RIGHT)
    assert me.brush == "Empty"
    me.click("c1")
    me.cycle_to("Ramp")
    me.click("h2")
    player.hover(me.tile("h2"))
    assert me.editor.canvas.readout() == "h2  ·  Ramp  ·  elevation 0  ·  neither end joins a tile"
    me.click("h2")
    me.cycle_to("Silver Chromate")
    me.click("e2")
    player.press("g")
    me.click("a2")
    player.press("v", "v")
    me.click("g2")
    assert me.rows == ["_ _ _ _ _ _ _ _", ".G . . . .S . .s <", "_ _ _ _ _ _ _ _"]

    me.test(("d2", RIGHT))
    me.rename("My First Level")
    player.click("Save")
    path = user_set().paths[1]
    level, catalogue = read_level(path)
    assert (level.name, format_actions(level.solution)) == ("My First Level", "a2:d2")
    assert check_level(level, catalogue) == "won in 1 Action, Work 3"
    player.until(lambda: player.app.service(Thumbnails).get(path), 120)
    return me


def second_walkthrough(player, me):
    player.click("Thumbnail")
    assert "Copy" in player.texts and "Empty clipboard" in player.texts
    player.right_click("level 2")
    assert "Empty clipboard" not in player.texts
    for _ in range(3):
        player.click("Clipboard")
    assert "Insert Last" in player.texts
    player.right_click("level 2")
    player.click("level 3")
    assert player.app.screen is me.editor and "ID 03" in player.texts

    player.click("arrow-up")
    player.click("Width 08")
    player.click("Width 09")
    me.select("a1", "j1")
    player.click("Raise")
    raised = "_1 .G1 .1 .1 .1 .S1 .1 .s1 <1 _1"
    assert me.rows[0] == raised
    # Not in the manual: the Empty tiles must keep their elevation through a save, too.
    player.click("Save")
    player.click("Load")
    assert me.rows[0] == raised
    me.select("a1", "j1")

    player.press("f")
    me.click("a1")
    player.press("s", "s")
    me.click("j1 j1 j1")
    me.wheel("j1", 1)
    me.click("b1", RIGHT)
    assert me.brush == "Gold Chromate"
    me.click("b1 a1")
    assert me.rows[0] == ".G1 .1 .1 .1 .1 .S1 .1 .s1 <1 ~72"

    player.click("Height 03")
    player.click("Height 04")
    player.press("r")
    me.click("j3 j4")
    me.wheel("j3", 1)
    player.press("s")
    me.click("j5")
    player.press("v", "v")
    me.click("j5 h2")
    assert [row.split()[-1] for row in me.rows] == ["_", "~72", "v1", "v", "~s"]
    me.rename("Helter Skelter")
    player.click("Save")
    me.test(("e2", RIGHT))

    levels = [read_level(path) for path in user_set().paths]
    assert [each.level.name for each in levels[1:]] == ["My First Level", "Helter Skelter"]
    assert check_level(*levels[1]) == "won in 1 Action, Work 3"
    assert check_level(*levels[2]) == "won in 1 Action, Work 4"


def test_both_walkthroughs(player):
    second_walkthrough(player, first_walkthrough(player))
