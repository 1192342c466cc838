"""The analysis and the sharing in elarel's editor."""

from components.core.geometry import Position
from game.elarel.editor import editing
from game.elarel.files.map_files import downloaded_maps, read_map
from game.elarel.screens.editor.screen import ElarelEditor
from game.elarel.screens.menu import ElarelMenu
from game.elarel.transfer import MapTransfer, map_zip, maps_zip
from game.storage.paths import user_mods
from tests.game.elarel.test_map_hints import PIT
from tests.game.elarel.test_map_mods import level, mod


def test_the_map_is_analysed_after_each_edit_and_nothing_is_stored_unasked(player, tmp_path):
    player.show(editor := ElarelEditor(player.app, level(tmp_path, PIT, "name: Pit")))
    document = editor.document
    editor.canvas.record(editing.paint(document.level, document.catalogue, [Position(3, 3)], "F"), "Paint")
    player.until(lambda: "Needless, framed in pink: fire" in player.texts, 90)
    assert "The shortest solution is 4 moves. Solve stores it." in player.texts
    assert (document.level.solution, editor.analyser.needless_cells) == (None, [(3, 3)])
    player.click("Solve")
    assert ("".join(document.level.solution), document.level.proved) == ("RRRR", True)
    editor.canvas.record(editing.erase(document.level, [Position(2, 2)], True), "Erase")
    assert editor.analyser.solution is None
    player.until(lambda: "It cannot be won." in player.texts, 90)


def test_an_installed_mod_that_the_map_does_not_use_has_no_say(player, tmp_path):
    mod(user_mods().parent, "when_action_ends: [lose]")
    player.show(editor := ElarelEditor(player.app, level(tmp_path, PIT, "solution: RRRR")))
    assert editor.document.catalogue.mods and not editor.document.playable()[1].rules
    assert read_map(editor.document.save(overwrite=True)).level.solution


def test_a_code_goes_from_the_editor_to_the_packs(player, tmp_path):
    player.show(editor := ElarelEditor(player.app, level(tmp_path, PIT, "nudge: Fill it.")))
    player.click("Share")
    player.click("Copy code")
    player.show(menu := ElarelMenu(player.app))
    player.click("Share")
    player.click("Paste code")
    (path,) = downloaded_maps()
    pasted = read_map(path).level
    assert (menu.tab, pasted.rows, pasted.nudge) == ("Packs", editor.document.level.rows, "Fill it.")


def test_a_zip_of_one_map_or_of_several_is_imported(home, tmp_path):
    path = level(tmp_path, PIT, "name: Pit\nmods: [burrow]")
    one, both = tmp_path / "one.zip", tmp_path / "both.zip"
    one.write_bytes(map_zip(*read_map(path), path, one, ()).content)
    (tmp_path / "b.txt").write_text("@ H")
    both.write_bytes(maps_zip([path, tmp_path / "b.txt"], both, ()).content)
    for each in (one, both):
        assert read_map(MapTransfer().import_file(each).path).level == read_map(path).level
    assert len(downloaded_maps()) == 3
