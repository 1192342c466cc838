"""elarel's share codes."""

from dataclasses import replace
from pathlib import Path

import pytest

import chromentum
from game.elarel.files.map_codes import MAP_CODES
from game.elarel.files.map_files import SHIPPED_MAPS, downloaded_maps, read_map
from game.storage.paths import user_mods
from tests.game.elarel.test_map_mods import BLASTING, level, mod

SAMPLE = Path(__file__).parents[2] / "formats" / "2" / "elarel-code.txt"


def arrived(command, source):
    run = command("import", source)
    assert run.status == 0, run.err
    return Path(run.out.splitlines()[-1])


def test_a_code_brings_the_whole_level_but_no_proof(command):
    path = SHIPPED_MAPS / "13-revolving-doors.txt"
    code = command("export", path, "--code").out.strip()
    assert code.startswith("ELA2:") and len(code) < 900
    copy = arrived(command, f"Try this!\n> {code[:40]}\n> {code[40:]}")
    assert read_map(copy).level == replace(read_map(path).level, proved=False)
    assert (arrived(command, code), downloaded_maps()) == (copy, [copy])


def test_a_code_carries_its_mods_and_installs_none(command, tmp_path):
    folder = mod(tmp_path / "theirs", BLASTING)
    notes = "mods: [trial]\nvariables: {charges: 2}\nsolution: BRBRR\nname: '../Con: 1'"
    run = command("export", level(tmp_path / "theirs", ", , , ,; @ O O H", notes), "--code")
    assert "carries the mod “trial”" in run.err
    (folder / "mod.yaml").unlink()
    copy = arrived(command, run.out)
    assert (chromentum.replay(copy)["outcome"], read_map(copy).level.name) == ("won", "../Con: 1")
    assert not list(user_mods().glob("*"))


def test_a_stored_code_still_opens(command):
    assert chromentum.replay(arrived(command, SAMPLE))["outcome"] == "won"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"name: x", "holds no map"),
        (b"- 1", "holds no map"),
        (b"map: O O", "no player"),
        (b"map: '@ H'\ncolour: red", "unknown key"),
        (b"map: '@ H'\nmods: [nowhere]", "nowhere"),
        (b"map: '@ H'\ncarried: {m: {mod.yaml: '', mod.py: 'x'}}", "is code"),
    ],
)
def test_a_bad_code_is_refused_and_leaves_nothing(command, content, cause):
    run = command("import", MAP_CODES.make(content, 2).decode())
    assert (run.status, cause in run.err, downloaded_maps()) == (2, True, []), run.err


def test_a_code_that_is_cut_short_says_so(command):
    assert "cut short" in command("import", SAMPLE.read_text()[:60]).err


def test_a_pack_named_by_a_relative_path_keeps_its_mod_to_itself(command, tmp_path, monkeypatch):
    mod(tmp_path / "pack", BLASTING)
    level(tmp_path / "pack", "O O O O; @ O H O; O O O O")
    monkeypatch.chdir(tmp_path)
    told = command("import", "pack").out
    assert "carries the mod “trial”" in told and "left out" not in told
