"""Which music each screen has, how themes choose it, and where it comes from."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import get_args
from unittest.mock import Mock

import pytest

from components.core.faults import Fault
from components.core.soundscape import SoundPlace
from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import read_level
from game.elarel.chapters import shipped_chapters
from game.kit import loop_cache
from game.kit.themes import all_themes, read_theme
from game.menus.options import Options
from game.storage.paths import SHIPPED_LEVELS, cache_folder
from game.storage.settings import read_settings, settings_file
from game.ui.play.screen import PlayScreen
from game.ui.screen import Screen
from systems.audio.effects import effect
from systems.audio.synth import pcm
from systems.audio.tunes import TUNES


def theme(tmp_path, text):
    (path := tmp_path / "mine.yaml").write_text(text)
    return read_theme(path)


def test_every_shipped_theme_and_chapter_has_its_own_sound(home):
    themes = all_themes().values()
    assert len({each.music for each in themes}) == len({each.ambience for each in themes}) == len(themes)
    assert {f"elarel-{chapter.look}" for chapter in shipped_chapters().chapters} <= set(TUNES)


def test_the_manual_lists_every_place():
    page = (Path(__file__).parents[3] / "docs" / "sound.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([a-z-]+)` \|", page, re.M)) == set(get_args(SoundPlace))


@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ("title: Old", ("quantum", "quantum")),
        ("parent: meadow", ("meadow", "meadow")),
        ("floor: {material: basalt}", ("quantum", "ember")),
        ("music: Quest-Sea\nambience: none", ("quest-sea", "none")),
    ],
)
def test_a_theme_names_its_sound_or_inherits_it(tmp_path, text, sound):
    assert theme(tmp_path, text).soundscape == sound


@pytest.mark.parametrize("key", ["music", "ambience"])
def test_a_misspelt_name_gets_a_suggestion(tmp_path, key):
    with pytest.raises(Fault, match="did you mean 'glacier'"):
        theme(tmp_path, f"{key}: glaicer")


def test_the_sound_follows_the_place_and_not_the_dialogs(player):
    app = player.app
    player.show(Screen(app))
    assert app.soundscape == ("menu", "menu")
    level, catalogue = read_level(min((SHIPPED_LEVELS / "tutorial").glob("0*.yaml")))
    level = replace(level, theme="ember")
    play = player.show(PlayScreen(app, CHROMENTUM, level, catalogue))
    assert app.soundscape == ("ember", "ember")
    options = player.show(Options(app))
    app.tell("Title", "Text")
    assert app.soundscape == ("ember", "ember")
    options.close()
    play.close()
    assert app.soundscape == ("menu", "menu")


def test_elarel_has_music_for_its_title_and_for_each_chapter(player):
    from game.elarel.screens.mine.title import ElarelTitle
    from game.menus.start import open_dropped

    player.show(ElarelTitle(player.app))
    assert player.app.soundscape == ("elarel", "elarel")
    chapter = shipped_chapters().chapters[1]
    open_dropped(player.app, [chapter.levels[0]])
    assert player.app.soundscape == (f"elarel-{chapter.look}",) * 2


def test_ambience_has_its_own_volume(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.mixer, "update", lambda place, *both: heard.append(both))
    player.show(Options(player.app))
    player.click("Sound")
    assert player.find("Ambience volume")
    player.app.change(music_volume=0, ambience_volume=0.5)
    player.wait(1)
    assert heard[-1] == (0, 0.25)


@pytest.mark.parametrize(("text", "volume"), [("music_volume: 0.0", 0), ("music_volume: 0.5", 0.6)])
def test_stored_silence_stays_silent(home, text, volume):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text(text)
    assert read_settings(settings_file()).ambience_volume == volume


def test_a_loop_is_made_in_another_process_and_stored(player):
    player.show(Screen(player.app))
    assert player.app.loops.fetch("ambience", "laboratory") is None
    player.until(lambda: player.app.loops.fetch("ambience", "laboratory"))
    assert player.app.loops.fetch("ambience", "laboratory").seconds == 30
    made = loop_cache.cached_loop(cache_folder() / "sound", "ambience", "laboratory")
    assert (
        player.app.loops.fetch("ambience", "laboratory").samples[:] == made
        and len(made) > loop_cache.PART_BYTES
    )
    assert [path.name for path in (cache_folder() / "sound").iterdir()] == ["ambience-laboratory.pcm"]


def test_no_frame_synthesises_an_effect_once_the_worker_has(player, monkeypatch):
    mixer, heard = player.app.mixer, []
    monkeypatch.setattr("systems.audio.mixer._synthesised", pytest.fail)
    monkeypatch.setattr(
        "systems.audio.mixer.Voice", lambda clip, *_: heard.append(clip) or Mock(ends=0, volume=0)
    )
    mixer.audible = True
    player.app.change(music_volume=0, ambience_volume=0)
    player.show(Screen(player.app))
    player.until(lambda: mixer.made_ahead)
    for name, cute in (("win", True), ("strike", False), ("gold", True)):
        mixer.play(name, 1, cute)
        assert heard.pop().samples == pcm(effect(name, cute))
        mixer.close()


@pytest.fixture
def made(monkeypatch):
    made = []
    monkeypatch.setattr(loop_cache, "synthesise", lambda kind, name: made.append(name) or name.encode() * 100)
    return made


def test_the_cache_is_used_unless_it_is_damaged_stale_or_unwritable(tmp_path, made, monkeypatch):
    for _ in range(2):
        assert loop_cache.cached_loop(tmp_path, "music", "a") == b"a" * 100
    assert made == ["a"]
    path = tmp_path / "music-a.pcm"
    path.write_bytes(path.read_bytes()[:-3])
    assert loop_cache.cached_loop(tmp_path, "music", "a") == b"a" * 100
    monkeypatch.setattr(loop_cache, "_edition", lambda: b"another")
    loop_cache.cached_loop(tmp_path, "music", "a")
    assert loop_cache.cached_loop(path, "music", "b") == b"b" * 100
    assert made == ["a", "a", "a", "b"]


def test_the_cache_drops_what_was_heard_longest_ago(tmp_path, made, monkeypatch):
    monkeypatch.setattr(loop_cache, "MOST_BYTES", 300)
    folder = tmp_path / "sound"
    for age, name in enumerate("ab"):
        loop_cache.cached_loop(folder, "music", name)
        os.utime(folder / f"music-{name}.pcm", (age, age))
    for name in "ac":
        loop_cache.cached_loop(folder, "music", name)
    assert sorted(path.stem for path in folder.iterdir()) == ["music-a", "music-c"]
