import shutil
from pathlib import Path

import pytest

from components.core.faults import Fault
from game.chromentum.screens.thumbnails import Thumbnails
from game.storage.settings import Settings, load_settings, read_settings, settings_file, store_settings
from game.ui.screen import Screen
from game.ui.widgets import PushButton
from tests.levelsets import corridor


class Fragile(Screen):
    saved = closed = 0
    failing = None

    def build(self, ui):
        ui.add(PushButton(ui.bounds.place(200, 50), "Boom", self.fail))

    def fail(self):
        raise self.failing

    def save_work(self):
        self.saved += 1

    def on_close(self):
        self.closed += 1


def frames_drawn(player, seconds, monkeypatch):
    flips = []
    monkeypatch.setattr(player.app.window, "flip", lambda: flips.append(1))
    for _ in range(round(seconds / 0.1)):
        player.app.frame(0.1)
    return len(flips)


class Counter(Screen):
    """Its button shows a number, which goes up in each of the next `rising` updates."""

    number = rising = 0

    def build(self, ui):
        number = self.number
        ui.add(PushButton(ui.bounds.place(200, 50), "", list, draw=lambda *_: self.shown.append(number)))

    def update(self, seconds):
        if self.rising:
            self.number, self.rising = self.number + 1, self.rising - 1
            self.ui.refresh()

    def painted_in(self, frames):
        """What each of so many frames paints."""
        found = []
        for _ in range(frames):
            self.shown = []
            self.app.frame(0.01)
            found.append(self.shown)
        return found


@pytest.fixture
def counter(player):
    screen = player.show(Counter(player.app))
    assert screen.painted_in(1) == [[0]]
    screen.painted_in(100)  # until it has faded in
    return screen


def test_news_is_laid_out_in_one_frame_and_painted_in_the_next(counter):
    counter.rising = 1
    assert counter.painted_in(3) == [[], [1], []]


def test_news_in_every_frame_is_painted_in_every_frame_after_the_first(counter):
    counter.rising = 5
    assert counter.painted_in(6) == [[], [2], [3], [4], [5], []]


def test_what_input_changes_is_painted_at_once(counter):
    counter.ui.call(lambda: setattr(counter, "number", 7))
    assert counter.painted_in(2) == [[7], []]


def test_an_unexpected_error_saves_work_and_says_where_the_log_is(player, home, capsys):
    player.app.strict = False
    screen = player.show(Fragile(player.app))
    screen.failing = ZeroDivisionError("the cause")
    player.click("Boom")
    log = home / "errors.log"
    assert screen.saved == 1
    assert "Your work is saved" in player.texts and str(log) in player.texts
    assert "ZeroDivisionError: the cause" in log.read_text()
    assert "Traceback" not in capsys.readouterr().err
    player.click("OK")
    assert player.app.screen is screen


def test_a_screen_that_cannot_be_drawn_is_saved_and_left(player):
    player.app.strict = False
    beneath, screen = player.show(Screen(player.app)), player.show(Fragile(player.app))
    screen.draw, screen.failing = screen.fail, RuntimeError()
    for _ in range(3):
        player.app.frame(0.02)
    player.click("OK")
    assert (screen.saved, screen.closed, player.app.screens) == (1, 1, [beneath])


def test_a_fault_is_a_message_and_not_an_error(player, home):
    player.show(Fragile(player.app)).failing = Fault("is odd", "a.yaml", 3)
    player.click("Boom")
    assert "a.yaml:3: is odd" in player.texts
    assert not (home / "errors.log").exists()


def test_closing_the_window_saves_work(player):
    screen = player.show(Fragile(player.app))
    player.send("on_close")
    assert (screen.saved, screen.closed, player.app.screens) == (1, 1, [])


def test_a_still_screen_draws_nothing_until_there_is_input(player, monkeypatch):
    player.show(Fragile(player.app))
    assert frames_drawn(player, 0.3, monkeypatch) > 1
    player.wait(8)
    assert frames_drawn(player, 3, monkeypatch) <= 1
    player.hover((5, 5))
    assert frames_drawn(player, 0.1, monkeypatch) == 1


def test_a_failing_audio_device_only_silences_the_game(player, monkeypatch):
    from pyglet.media.exceptions import MediaException

    def unplugged(*_):
        raise MediaException

    monkeypatch.setattr("systems.audio.mixer.Voice", unplugged)
    player.app.mixer.audible = True
    player.app.play_sound("click")
    assert not player.app.mixer.audible


def test_a_silent_screen_stops_the_music_and_its_dialogs_sounds(player, monkeypatch):
    volumes = []
    monkeypatch.setattr(player.app.mixer, "play", lambda name, volume, *_: volumes.append(volume))
    monkeypatch.setattr(player.app.mixer, "update", lambda place, *both: volumes.append(max(both)))
    screen = player.show(Screen(player.app))
    player.wait(1)
    assert volumes[-1] > 0
    screen.silent = lambda: True
    volumes.clear()
    player.app.tell("Title", "Text")
    player.wait(0.05)
    player.click("OK")
    assert volumes == [0, 0]


def test_full_screen_that_fails_is_not_kept(player):
    player.show(Screen(player.app))
    player.press("f11")
    assert "stays in a window" in player.texts
    assert not player.app.settings.full_screen and not read_settings(settings_file()).full_screen


def test_settings_from_two_copies_merge(player):
    store_settings({"cuteness": False})
    player.app.change(keys={"undo": "N"}, mods=["no", "1984"], player="12e4")
    assert read_settings(settings_file()) == Settings(
        cuteness=False, keys={"undo": "N"}, mods=("no", "1984"), player="12e4"
    )


@pytest.mark.parametrize("text", ["", "\0\0\0", "sound_volume: loud", "format: 2"])
def test_unusable_settings_are_set_aside_and_the_player_told(home, text):
    settings_file().write_text(text)
    told = []
    assert load_settings(told.append) == load_settings(told.append) == Settings()
    (kept,) = home.glob("settings.yaml.damaged-*")
    assert kept.read_text() == text
    assert len(told) == 1 and str(kept) in told[0]


def test_settings_of_format_1_open():
    shutil.copy(Path(__file__).parents[2] / "formats/1/settings.yaml", settings_file())
    settings = load_settings(pytest.fail)
    assert (settings.theme, settings.keys, settings.mods) == ("ember", {"undo": "KEY_1"}, ("magnet",))


def test_thumbnails_are_drawn_elsewhere_cached_and_follow_the_file(player, home, monkeypatch):
    thumbnails, path = player.app.service(Thumbnails), home / "level.yaml"

    def arrived():
        assert thumbnails.get(path) is None
        player.until(lambda: thumbnails.get(path), 90)
        return thumbnails.get(path).tobytes()

    path.write_text(corridor(1))
    first = arrived()
    path.write_text(corridor(255))
    assert arrived() != first
    monkeypatch.setattr(thumbnails._worker, "submit", pytest.fail)
    path.write_text(corridor(1))
    assert arrived() == first
