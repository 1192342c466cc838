import pytest
from arcade import key
from PIL import Image, ImageChops

from components.chromentum.actions import format_actions
from components.chromentum.level import Message
from components.core.camera import Camera
from game.chromentum.editor.analyser import SurveyKind
from game.chromentum.editor.analysis import Survey
from game.chromentum.editor.level_document import DRAFT_KIND
from game.chromentum.editor.sets import user_set
from game.chromentum.files.level import read_level
from game.chromentum.screens.editor.analysis_bar import _surveyed
from game.chromentum.screens.editor.screen import ChromentumEditor
from game.kit.drafts import find_drafts
from game.storage.levelset import find_levelsets
from game.storage.paths import user_levels
from game.ui.screen import Screen
from game.ui.widgets import Label, Painter, PushButton, style
from tests.game.chromentum.screens.editor.editor_user import EditorUser, position
from tests.levelsets import install

RIGHT = 4
ROW = ".G . . . .S . .s <"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "level.yaml"


def test_brush_keys_dragging_and_undo(player, path):
    me = EditorUser.of(player, path, ROW)
    for keys, title in (("f", "Floor"), ("f", "Corner"), ("ss", "Slide Corner"), ("gg", "Gold Circle")):
        player.press(*keys)
        assert me.brush == title
    player.right_click("Brush")
    assert me.brush == "Gold Chromate"
    player.press("w")
    before = player.screenshot()
    player.drag(me.tile("a1"), me.tile("h1"))
    assert me.rows[0] == "# # # # # # # #"
    x, y = me.tile("d1")
    changed = ImageChops.difference(before, player.screenshot()).getpixel((round(x), 600 - round(y)))
    assert max(changed) > 20, "the very next frame shows the stroke"
    player.press("ctrl+z")
    assert "#" not in me.rows[0]
    player.click("Redo")
    player.press("ctrl+s")
    assert read_level(path).level == me.level and "#" in me.rows[0]


def test_every_modifier_function_has_a_button(player, tmp_path):
    board = "L .|n _ _ / > .G _ _ / _ _ _ .S"

    def with_keys(me):
        me.select("a1", "b2")
        me.click("c1", held="CTRL")
        player.right_click("arrow-left")
        player.right_click("arrow-down")
        me.click("b2", held="ALT")
        me.wheel("a1", 1)
        me.click("a1", RIGHT)
        me.click("d3", held="CTRL")
        player.right_click("Width")

    def with_buttons(me):
        player.click("Select")
        player.drag(me.tile("a1"), me.tile("b2"))
        for step in ("Copy", "c1", "Flip H", "Flip V", "Rotate", "b2", "Raise", "Pick", "a1", "Ctrl", "d3"):
            me.click(step) if step[-1].isdigit() else player.click(step)
        player.click("Width -1")

    results = []
    for way in (with_keys, with_buttons):
        me = EditorUser.of(player, tmp_path / f"{way.__name__}.yaml", board)
        way(me)
        results.append(me.rows)
    assert results[0] == results[1]
    assert results[0][2].endswith("LS") and "1" in results[0][1]


def test_leaving_asks_and_closing_the_window_keeps_a_draft(player, path):
    player.show(Screen(player.app))
    me = EditorUser.of(player, path, ROW)
    me.click("b2")
    player.press("escape")
    assert "not saved" in player.texts
    player.click("Cancel")
    player.app.quit()
    assert read_level(path).level != me.level

    player.show(Screen(player.app))
    again = EditorUser(player, player.show(ChromentumEditor(player.app)))
    player.click("Recover")
    assert again.level == me.level
    player.click("Exit")
    player.click("Save")
    assert read_level(path).level == me.level
    assert len(player.app.screens) == 1 and not find_drafts(DRAFT_KIND)


def test_a_draft_and_its_history_survive_test_where_ticks_can_be_stepped(player, path):
    me = EditorUser.of(player, path, ROW)
    player.press("f")
    me.click("a1")
    player.press("f5")
    controller = player.app.screen.controller
    player.until(lambda: controller.in_control)
    player.app.screen.ui.settle()
    player.click(player.app.screen.mode.view.locate(position("d2")), RIGHT)
    player.press("p")
    player.wait(0.1)
    for _ in range(2):
        player.click("Step")
        player.wait(1)
    assert "frozen at tick" in player.texts and controller.playback.ticks > 0
    player.press("escape")
    assert me.rows[0].startswith(". _") and len(find_drafts(DRAFT_KIND)) == 1
    player.press("ctrl+z")
    assert me.level == read_level(path).level


def test_live_analysis_the_cook_and_the_stale_tick(player, path):
    me = EditorUser.of(player, path, ".G . .g . .", more="solution: a2-b2 b2-c2")
    player.until(lambda: "Cooked: 1 Action, Work 1" in player.texts, 120)
    assert player.find("Solution").icon == "tick" and "1 optimal solution" in player.texts
    player.click("Cook")
    cook = player.app.screen.controller
    player.until(lambda: cook.finished)
    assert format_actions(cook.session.history) == "a2:b2"
    player.press("escape")
    assert format_actions(me.level.solution) == "a2-b2 b2-c2"

    player.click("Spare")
    player.until(lambda: "2 pieces could go" in player.texts)
    player.click("Heats")
    player.until(lambda: "No dead heat matters" in player.texts)

    me.click("b2")
    player.wait(0)
    assert player.find("Solution").icon != "tick" and "Cooked" not in player.texts
    player.until(lambda: "Unsolvable" in player.texts)
    assert "Out of date" in player.texts

    player.press("ctrl+z")
    me.test(("c2", 1))
    assert format_actions(read_level(path).level.solution) == "a2-c2"
    player.until(lambda: "Cooked" in player.texts)
    player.click("Adopt")
    player.until(lambda: "Yours is optimal" in player.texts)
    player.click("Save")
    assert read_level(path).level.proved
    player.click("Solution")
    assert me.level.solution is None


def test_flags_theme_camera_and_messages(player, path):
    me = EditorUser.of(player, path, ROW)
    for flags in ("M S", "M", "S"):
        player.click(flags)
    player.click("Theme")
    assert me.level.actions == {"tilt"} and me.level.theme not in (None, "quantum")

    player.click("Camera")
    player.press("left", "up")
    player.click((600, 300), RIGHT)
    assert me.level.camera is None
    player.click("Camera")
    player.press("c", "space", "s", "left", "left", "shift+up", "lctrl")
    corner = player.find("window").box
    player.drag(player.app.to_points(corner.x + 200, corner.y + 14), (700, 300))
    assert player.find("window").box.x > 400
    player.press("enter")
    assert me.level.camera == Camera(yaw=10, pitch=56, zoom=1.05, y=-0.25)

    player.click("M 0")
    player.type("One")
    player.press("ctrl+enter")
    player.type("Two")
    player.click("New line")
    player.type("Three")
    player.press("enter")
    player.click((200, 450))
    for name in ("M 0", "M 1", "M 2", "M 3", "M 4"):
        player.right_click(name)
    for name in ("INT", "END", "NDG"):
        player.click(name)
        player.type(name.lower())
        player.press("enter")
        player.click("Message +1")
    player.click("Save")
    saved = read_level(path).level
    assert (saved.messages, saved.intro, saved.ending, saved.nudge) == (
        (Message("One\nTwo\nThree", 0.25, 0.25),),
        "int",
        "end",
        "ndg",
    )
    player.click("M 0")
    player.press("ctrl+a", "backspace", "enter")
    assert me.level.messages == ()


def test_mod_pieces_are_brushes_with_fields_and_links(player, path):
    player.app.change(mods=("booster", "teleporter"))
    me = EditorUser.of(player, path, ".G . . . .g")
    player.click("brush booster")
    me.click("b2")
    player.click("Inspect")
    me.click("b2")
    field = next(widget.key for widget in player.widgets if widget.key.startswith("Gain"))
    player.click(field)
    player.press("ctrl+a")
    player.type("x")
    assert "whole number" in player.texts
    player.press("backspace")
    player.type("7")
    player.press("enter")
    player.click("brush teleporter")
    me.click("c2 d2")
    player.click("Link")
    me.click("c2 d2")
    assert me.rows[1] == ".G B(gain=7) T(link=a) T(link=a) .g"
    player.click("Save")
    assert read_level(path).level.mods == ("booster", "teleporter")


def test_sharing_a_code_a_picture_and_a_gif(player, tmp_path):
    me = EditorUser.of(player, tmp_path / "one.yaml", ".G .g .", more="solution: a2-b2")
    player.press("ctrl+c")
    other = EditorUser.of(player, tmp_path / "two.yaml", ". . .")
    player.click("Share")
    player.click("Paste code")
    assert other.level == me.level
    for button, name in (("Picture", "out.png"), ("Solution GIF", "out.gif")):
        player.click("Share")
        player.click(button)
        player.type(str(tmp_path / name))
        player.press("enter")
        player.until(lambda: player.app.screen is other.editor, 120)
    assert Image.open(tmp_path / "out.png").size == (1280, 720)
    assert Image.open(tmp_path / "out.gif").n_frames > 5


def test_the_manager(player, tmp_path):
    me = EditorUser(player, player.show(ChromentumEditor(player.app)))
    player.click("Thumbnail")
    player.click("apply 1")
    player.click("Create")
    player.type("Игры")
    player.press("enter")
    player.click("Clipboard"), player.click("Clipboard")
    player.click("apply 1"), player.right_click("level 1")
    player.press("ctrl+z")
    player.right_click("Unsolved")
    for cancel in (lambda: player.press("escape"), lambda: player.click((400, 200)), None):
        player.click("Name")
        player.type("Мои игры")
        cancel() if cancel else player.press("enter")
        assert player.find("Name").text == ("Игры" if cancel else "Мои игры")
    player.click("Export")
    player.click("Save")
    player.type(str(tmp_path / "gift"))
    player.press("enter")
    player.click("Import")
    player.type(str(tmp_path / "gift.zip"))
    player.press("enter")
    player.click("level 2")
    mine = [(s.name, len(s.levels), s.unsolved_allowed) for s in find_levelsets()[0] if not s.shipped]
    assert mine == [("Мои игры", 1, 5), ("Мои игры 2", 1, 5)]
    assert "ID 02" in player.texts and me.editor.document.slot.levelset.name == "Мои игры 2"

    player.click("Thumbnail")
    player.click("Clipboard")
    player.right_click("level 1")
    player.click("Exit")
    player.click("Discard")
    assert len(me.editor.document.slot.levelset.levels) == 1 and len(user_set().levels) == 1


@pytest.mark.parametrize("opener", ["", "Help", "Share", "Thumbnail", "Camera"])
def test_everything_has_a_tooltip_and_fits_the_narrowest_window(player, opener, monkeypatch):
    player.show(ChromentumEditor(player.app))
    if opener:
        player.click(opener)
    cut_short = []

    def measure(painter, box, words, size=style.BODY, *_, bold=False, **__):
        cut_short.extend([words] * (painter.text_width(words, size, bold) > box.w + 1))

    monkeypatch.setattr(Painter, "text", measure)
    player.app.screen.ui.draw()
    assert cut_short == []
    buttons = [widget for widget in player.widgets if isinstance(widget, PushButton)]
    assert buttons and all(each.tip and each.box.within(player.app.bounds) == each.box for each in buttons)


def test_holding_ctrl_shows_where_the_copy_will_go(player, path):
    me = EditorUser.of(player, path, ROW)
    me.select("a2", "b2")
    player.hover(me.tile("e1"))
    before = player.screenshot()
    player.send("on_key_press", key.LCTRL, 0)
    x, y = me.tile("f1")
    assert ImageChops.difference(before, player.screenshot()).getpixel((round(x), 600 - round(y)))[1] > 20


def test_the_edit_command_in_a_real_window(desktop, path):
    process = desktop.launch("edit", path)
    desktop.press("w")
    desktop.click(620, 340)
    desktop.press("ctrl+s")
    desktop.until(path.exists)
    assert [cell.tile.piece for _, cell in read_level(path).level.cells()].count("wall") == 1
    assert process.poll() is None


def test_deleting_a_levelset_asks_first_and_says_where_it_went(player, home):
    mine = install(user_levels() / "mine", (1, 2))
    editor = player.show(ChromentumEditor(player.app, mine.paths[1]))
    for step in ("Thumbnail", "Delete set", "Cancel"):
        player.click(step)
    assert mine.folder.exists()
    player.click("Delete set")
    player.click("Delete")
    assert str(home / "deleted" / "mine") in player.texts and not player.find("Delete set").enabled
    player.click("Exit")
    assert player.app.screen is editor and editor.document.slot.path == user_set().paths[0]


def test_the_editor_reopens_on_the_level_last_edited(player, path):
    def reopened():
        player.app.quit()
        return player.show(ChromentumEditor(player.app)).document.slot.path

    mine = install(user_levels() / "mine", (1, 2))
    player.show(ChromentumEditor(player.app, mine.paths[0]))
    player.click("ID 01")
    assert reopened() == mine.paths[1]
    player.app.quit()
    EditorUser.of(player, path, ROW)
    assert reopened() == mine.paths[1], "a file on its own is not remembered"
    player.app.quit()
    mine.paths[1].write_text("board: [")
    assert reopened() == user_set().paths[0] and "2.yaml" in player.texts


def test_the_hint_line_says_what_the_brush_will_do_and_toasts_keep_off_it(player, path):
    canvas = EditorUser.of(player, path, ROW).editor.canvas
    assert "erases" in canvas.readout()
    player.press("w", "ctrl+c")
    assert "paint Wall" in canvas.readout()
    player.wait(0.1)
    player.screenshot()
    toast, line = (
        next(each for each in ui.widgets if isinstance(each, Label))
        for ui in (player.app.notices.ui, canvas._readout)
    )
    assert not toast.box.inset(-12, -8).overlaps(line.box)


def test_test_shows_the_end_message_and_the_way_back(player, path):
    me = EditorUser.of(player, path, ".G . .g", more="ending: Bravo, maestro.")
    player.click("Test")
    screen = player.app.screen
    player.until(lambda: screen.controller.in_control)
    assert "Bravo" not in player.texts
    player.click(screen.mode.view.locate(position("c2")))
    player.until(lambda: "Bravo, maestro." in player.texts)
    player.click("Back to the editor")
    assert player.app.screen is me.editor


def test_one_spare_piece_is_spoken_of_in_the_singular():
    notes = (position("a1"), "could go"), (position("b1"), "could go")
    one, two = (
        _surveyed(SurveyKind.SPARE, Survey(done=2, total=2, notes=notes[:count])).detail for count in (1, 2)
    )
    assert one.endswith("without it.") and two.endswith("without any one of them.")
