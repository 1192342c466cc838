"""Levels that carry their mods, in the editor, the Manager and the window."""

# ruff: noqa: F811 (the fixtures of tests.travelling are imported)

from PIL import Image

from game.chromentum.editor.level_document import LevelDocument, Slot
from game.chromentum.editor.manager import Manager
from game.chromentum.editor.sets import user_set
from game.chromentum.files.level import read_level
from game.chromentum.screens.editor.screen import ChromentumEditor
from game.chromentum.screens.world_map.screen import WorldMap
from game.menus.start import open_dropped
from game.mods.carried import carried_in
from game.storage.paths import user_mods
from game.storage.yaml_document import read_document
from tests.boards import level_text
from tests.packs import lay
from tests.travelling import FROZEN, sprung, travel  # noqa: F401

BOTH = "the mods “coil” and “spring”"
CODE = (FROZEN / "level-code.txt").read_text()


def frozen_mods():
    return carried_in(read_document(FROZEN / "level.yaml"))


def toasts(player, monkeypatch):
    said, toast = [], player.app.toast
    monkeypatch.setattr(player.app, "toast", lambda text, *rest: (said.append(text), toast(text, *rest)))
    return said


def test_undo_and_redo_of_a_paste_change_the_rules_with_the_level(travel, tmp_path):
    travel()
    path = lay(tmp_path / "work", {"a.yaml": level_text(".G .g Y", more="mods: spring")}) / "a.yaml"
    document = LevelDocument(Slot.of(path))
    editor = document.level_editor
    editor.choose(editor.catalogue.pieces["block"])
    document.paste(CODE)
    assert "block" not in editor.catalogue.pieces and editor.piece and document.solution_wins()
    document.undo()
    assert "block" in editor.catalogue.pieces and not document.level.carried
    document.save()
    assert "format: 1" in path.read_text()
    document.redo()
    assert document.solution_wins()


def test_saving_and_saving_a_copy_keep_what_is_carried(travel, tmp_path):
    travel()
    path = lay(tmp_path / "work", {"a.yaml": (FROZEN / "level.yaml").read_text()}) / "a.yaml"
    document = LevelDocument(Slot.of(path), [user_mods() / "spring"])
    assert BOTH in document.warnings[0]
    document.set("Rename", name="Changed")
    document.save_copy(path.with_name("b.yaml"))
    document.save()
    for each in path.parent.iterdir():
        level = read_level(each).level
        assert (level.name, level.carried, bool(level.solution)) == ("Changed", frozen_mods(), True)


def test_the_manager_imports_a_level_and_no_mod_beside_it(travel):
    travel()
    manager = Manager(user_set())
    assert manager.import_level(FROZEN / "level.yaml") == []
    saved = manager.save()
    assert read_level(saved.paths[-1]).level.carried == frozen_mods()
    assert not (saved.folder / "mods").exists()
    assert "spring" not in LevelDocument(Slot(saved, 0)).level_editor.catalogue.pieces


def test_the_share_dialog_sends_mods_and_names_them(player, sprung, travel, tmp_path, monkeypatch):
    said = toasts(player, monkeypatch)
    player.show(ChromentumEditor(player.app, sprung))
    player.click("Share")
    player.click("Export")
    player.type(str(tmp_path / "out.yaml"))
    player.press("enter")
    assert BOTH in said[-1] and len(read_level(tmp_path / "out.yaml").level.carried) == 2
    player.press("ctrl+c")
    assert BOTH in said[-1] and player.app.clipboard.startswith("CHR2:")
    travel()
    other = player.show(ChromentumEditor(player.app, tmp_path / "new.yaml"))
    player.press("ctrl+v")
    assert BOTH in said[-1] and other.document.solution_wins()


def test_the_manager_names_the_mods_that_it_takes_and_gives(player, travel, tmp_path, monkeypatch):
    travel()
    said = toasts(player, monkeypatch)
    player.show(ChromentumEditor(player.app))
    player.click("Thumbnail")
    for button, path in (
        ("Import", FROZEN / "level.yaml"),
        ("Export", tmp_path / "set.zip"),
        ("Import", tmp_path / "set.zip"),
    ):
        said.clear()
        player.click(button)
        player.type(str(path))
        player.press("enter")
        assert BOTH in said[-1]
        player.press("ctrl+s")


def test_a_dropped_set_names_its_mods(player, command, sprung, travel, tmp_path):
    command("export", sprung.parent, "-o", tmp_path / "set.zip")
    travel()
    player.app.profile = player.app.profiles.create("Ann")
    player.show(WorldMap(player.app))
    open_dropped(player.app, [tmp_path / "set.zip"])
    assert BOTH in player.texts
    player.click("Play")
    player.click("level 1")
    assert player.app.screen.optimum == (2, 2)


def test_a_dropped_level_names_its_mods(player, travel, monkeypatch):
    travel()
    said = toasts(player, monkeypatch)
    player.app.profile = player.app.profiles.create("Ann")
    player.show(WorldMap(player.app))
    open_dropped(player.app, [FROZEN / "level.yaml"])
    assert BOTH in said[-1] and player.app.screen.optimum == (2, 2)


def test_render_draws_the_carried_image(command, travel, tmp_path):
    travel()
    assert command("render", FROZEN / "level.yaml", "-o", tmp_path / "a.png").status == 0
    colours = Image.open(tmp_path / "a.png").convert("RGB").getcolors(1 << 20)
    assert sum(count for count, (red, *rest) in colours if red > 150 and max(rest) < 60) > 500
