import random

import pytest

from game.ui.dialogs import Prompt
from game.ui.screen import Screen
from game.ui.widgets import Box, Choice, Drawing, Label, PushButton, Slider, TextField, Toggle, icons, text


class Form(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.values = {"on": False, "level": 0.5, "fruit": "fig", "name": "", "notes": ""}
        self.log = []

    def build(self, ui):
        left, right = ui.bounds.inset(20).columns(2)
        rows, values = left.stack(7, 44), self.values

        def setter(name):
            return lambda value: values.update({name: value})

        def logger(word):
            return lambda: self.log.append(word)

        ui.add(PushButton(rows[0], "Go", logger("left"), on_right_click=logger("right"), tip="Sets off"))
        ui.add(PushButton(rows[1], "Off", logger("disabled"), enabled=False))
        ui.add(Toggle(rows[2], "On", values["on"], setter("on")))
        ui.add(Slider(rows[3], "Level", values["level"], setter("level")))
        ui.add(
            Choice(
                rows[4], "Fruit", values["fruit"], {n: n for n in ("fig", "kiwi", "lime")}, setter("fruit")
            )
        )
        ui.add(TextField(rows[5], values["name"], setter("name"), key="name", limit=12))
        ui.add(
            TextField(rows[6]._replace(h=90), values["notes"], setter("notes"), key="notes", multiline=True)
        )
        with ui.scroll(right) as inner:
            for number, box in enumerate(inner.stack(40, 44)):
                ui.add(PushButton(box, f"Row {number}", logger(number)))

    def on_key(self, symbol, modifiers):
        self.log.append("key")

    def on_mouse_press(self, *_):
        self.log.append("scene")


@pytest.fixture
def form(player):
    return player.show(Form(player.app))


def test_the_mouse_works_every_control(player, form):
    for name in ("Go", "Off", "On", "Fruit", (30, 30)):
        player.click(name)
    player.right_click("Go")
    player.drag("Go", (30, 30))
    track = player.find("Level").track
    player.drag(player.app.to_points(track.cx, track.cy), (790, 10))
    assert form.log == ["left", "scene", "right"]
    assert [form.values[name] for name in ("on", "level", "fruit")] == [True, 1, "lime"]


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_keys_and_gamepad_work_every_control(player, form, device):
    steps = ["a", "x", "down", "a", "down", "left", "down", "right"]
    if device == "pad":
        player.pad(*steps)
    else:
        player.press(*({"a": "enter", "x": "shift+enter"}.get(step, step) for step in steps))
    assert form.log == ["left", "right"]
    assert [form.values[name] for name in ("on", "level", "fruit")] == [True, 0.45, "kiwi"]


def test_a_list_scrolls_by_wheel_and_follows_the_focus(player, form):
    player.send("on_mouse_scroll", *player.hover("Row 0"), 0, -3)
    player.click(player.app.to_points(600, 40))
    player.press(*["down"] * 50, "enter")
    assert form.log == [3, 39]
    assert player.find("Row 39").shown.bottom <= 580


def test_typing_edits_pastes_and_fires_no_hotkey(player, form):
    player.click("name")
    player.type("Élan x")
    player.press("backspace", "shift+left", "shift+left", "ctrl+x", "home", "ctrl+v", "p")
    assert (form.values["name"], form.log) == ("n Éla", [])
    player.app.clipboard = " a very long\r\nline of text\n"
    player.press("ctrl+a", "ctrl+v")
    assert form.values["name"] == "a very long "
    assert "at most 12" in player.texts
    player.press("tab")
    player.type("one")
    player.press("ctrl+enter")
    player.type("two")
    player.press("up", "end")
    player.type("!")
    assert form.values["notes"] == "one!\ntwo"


def test_a_gamepad_can_spell(player, form):
    names = []
    player.show(Prompt(player.app, "Name", names.append))
    player.pad("a", "right", "a", "right", "a", *["down"] * 4, *["right"] * 4, "a")
    assert (names, player.app.screen) == (["Bc"], form)


def test_a_tooltip_shows_within_two_seconds_and_goes_on_moving(player, form):
    player.hover("Go")
    player.wait(2)
    assert player.app.notices.tip[0] == "Sets off"
    player.hover((30, 30))
    player.wait(2)
    assert player.app.notices.tip is None


def test_after_a_click_a_tooltip_waits_for_the_pointer_to_move(player, form):
    player.click("Go")
    player.wait(2)
    assert player.app.notices.tip is None
    player.hover("Go")
    player.wait(2)
    assert player.app.notices.tip[0] == "Sets off"


@pytest.mark.parametrize("signs", ["--", "(c)"])
def test_signs_are_drawn_as_they_were_typed(signs):
    apart = sum(text.width(sign, 40) for sign in signs)
    assert text.width(signs, 40) == pytest.approx(apart, rel=0.1)


def test_the_focus_shows_its_tooltip_only_once_the_player_has_moved_it(player, form):
    player.press("j")
    player.wait(2)
    assert player.app.notices.tip is None
    player.press("down", "up")
    player.wait(2)
    assert player.app.notices.tip[0] == "Sets off"


def test_over_a_board_keys_reach_the_screen_until_f6(player):
    board = player.show(type("Board", (Form,), {"menu": False})(player.app))
    player.click("Go")
    player.press("enter", "f6", "enter", "escape", "enter")
    assert board.log == ["left", "key", "left", "key"]


def test_shapes_land_where_they_are_put_and_a_full_atlas_recovers(player):
    class Sheet(Screen):
        round = 0

        def build(self, ui):
            ui.add(Drawing(Box(10, 20, 30, 40), lambda painter, box: painter.rect(box, (255, 0, 0, 255))))
            ui.add(Label(Box(100, 0, 200, 40), "Always here", 30))
            for row in range(12):
                ui.add(Label(Box(0, 100 + 40 * row, 800, 40), f"{self.round} {row} " + "wide " * 9, 30))

    sheet = player.show(Sheet(player.app))
    first = player.screenshot()
    assert [first.getpixel(at) == (255, 0, 0) for at in ((10, 20), (39, 59), (9, 20), (39, 60))] == [
        1,
        1,
        0,
        0,
    ]
    for sheet.round in range(1, 5):
        sheet.ui.refresh()
        last = player.screenshot()
    assert player.app.resources.edition > 1
    assert last.crop((100, 0, 300, 40)).tobytes() == first.crop((100, 0, 300, 40)).tobytes()


def test_wrapping_keeps_every_character_and_fits():
    chance = random.Random(1)
    for _ in range(40):
        words = "".join(chance.choices(["a", "word ", " ", "\n", "é", "W" * 30], k=chance.randrange(25)))
        lines = text.wrap(words, 16, False, 150)
        assert "".join(lines) == words
        assert all(text.width(line.rstrip(), 16) <= 150 for line in lines)


def test_every_icon_is_its_own_picture():
    assert len({icons.rasterise(name, 24).tobytes() for name in icons.ICONS}) == len(icons.ICONS)


def test_toasts_cover_neither_buttons_nor_each_other(player):
    class Crowded(Screen):
        def build(self, ui):
            ui.add(PushButton(Box(0, ui.bounds.h - 240, ui.bounds.w, 240), "Low"))

    player.show(Crowded(player.app))
    for words in ("Saved.", "Copied."):
        player.app.toast(words)
    player.wait(0.1)
    player.app.notices.ui.settle()
    first, second = (each.box for each in player.app.notices.ui.widgets if isinstance(each, Label))
    assert not first.overlaps(second)
    assert not any(box.overlaps(player.find("Low").box) for box in (first, second))


def test_a_toast_keeps_off_text_and_stays_put_as_a_status_line_changes(player):
    class Wordy(Screen):
        height = 90

        def build(self, ui):
            ui.add(Label(Box(0, ui.bounds.h - self.height, ui.bounds.w, self.height), "Status"))

    def toast():
        player.wait(0.1)
        player.app.notices.ui.settle()
        return next(
            each.box for each in player.app.notices.ui.widgets if getattr(each, "text", "") == "Saved."
        )

    screen = player.show(Wordy(player.app))
    player.app.toast("Saved.")
    first = toast()
    assert not first.overlaps(player.find("Status").box)
    screen.height = 20
    screen.ui.refresh()
    player.app.toast("Copied.")
    assert toast() == first
    screen.height = 200
    screen.ui.refresh()
    assert not toast().overlaps(player.find("Status").box)


def test_a_picture_is_on_the_graphics_card_only_while_it_is_shown(player):
    from PIL import Image

    class Frame(Screen):
        image = Image.new("RGBA", (8, 8), "red")

        def build(self, ui):
            ui.add(Drawing(ui.bounds, lambda painter, box: painter.image(box, self.image)))

    def made_and_freed():
        screen.ui.refresh()
        player.app.draw()
        player.app.ctx.gc()
        return player.app.ctx.stats.texture

    screen = player.show(Frame(player.app))
    made, freed = made_and_freed()
    assert made_and_freed() == (made, freed)
    screen.image = Image.new("RGBA", (8, 8), "blue")
    assert made_and_freed() == (made + 1, freed + 1)
    assert player.screenshot().getpixel((400, 300)) == (0, 0, 255)
