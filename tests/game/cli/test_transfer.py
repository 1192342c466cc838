"""`export` and `import`, and what the other commands make of a level that carries its mods."""

# ruff: noqa: F811 (the fixtures of tests.travelling are imported)

import base64
import io
import random
import shutil
import time
import zipfile
import zlib
from pathlib import Path

import pytest
from PIL import Image

from game.chromentum.definition import CHROMENTUM
from game.chromentum.editor.sets import user_set
from game.chromentum.files.level import parse_level, read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.files.share import read_code
from game.elarel.files.map_files import downloaded_maps, read_map
from game.kit.carrying import carry_mods
from game.kit.themes import all_themes, require_theme
from game.mods.search import installed_mods
from game.storage.level_files import level_meant
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_MODS, cache_folder, deleted_folder, user_levels, user_mods
from game.storage.workers import Worker
from game.storage.yaml_document import format_document, parse_document
from tests.boards import level_text
from tests.packs import LEVEL, MAP, lay, tripwire
from tests.travelling import (  # noqa: F401
    FROZEN,
    RIVAL,
    SOLUTION,
    SPRUNG,
    UNNAMED,
    files_under,
    lay_spring,
    sound,
    sprung,
    travel,
)

BOTH = "the mods “coil” and “spring”"
MAGENTA = (255, 0, 255)


def where(run):
    assert (run.status, run.err) == (0, "")
    return Path(run.out.splitlines()[-1])


def assert_plays_as_sprung(command, path):
    assert command("replay", path, "--json").json["outcome"] == "won"
    level, catalogue = read_level(path)
    assert tuple(require_theme(level.theme, catalogue).accent[:3]) == MAGENTA


@pytest.fixture
def exported(command, sprung, tmp_path):
    run = command("export", sprung, "-o", tmp_path / "post/box/out.yaml")
    assert run.status == 0 and BOTH in run.out
    return tmp_path / "post/box/out.yaml"


@pytest.mark.parametrize("rivals", [False, True])
def test_an_exported_level_plays_by_its_own_rules(command, sprung, exported, travel, rivals):
    digest = level_digest(*read_level(sprung))
    travel(rivals)
    assert list(exported.parent.iterdir()) == [exported]
    assert_plays_as_sprung(command, exported)
    assert level_digest(*read_level(exported)) == digest
    checked = command("check", exported)
    assert checked.status == 0 and BOTH in checked.out
    assert BOTH in command("replay", exported).err
    if rivals:
        assert command("replay", exported, "--json", "--mod", "spring").json["outcome"] == "won"


def test_only_what_is_in_use_travels_and_comments_stay(exported):
    data = parse_document(exported.read_bytes()).data
    assert data["format"] == "2" and "# A comment." in exported.read_text()
    assert {name: set(files) for name, files in data["carried"].items()} == {
        "coil": {"mod.yaml", "boing.wav"},
        "spring": {"mod.yaml", "themes/dusk.yaml", "art/face.png"},
    }
    assert data["carried"]["spring"]["mod.yaml"] == (user_mods() / "spring/mod.yaml").read_text()


def test_a_level_with_no_mods_stays_format_1(command, tmp_path):
    level = lay(tmp_path, {"a.yaml": f"format: 1\nname: A\n{LEVEL}"}) / "a.yaml"
    command("export", level, "-o", tmp_path / "b.yaml")
    assert (tmp_path / "b.yaml").read_bytes() == level.read_bytes()
    assert command("export", level, "--code").out.startswith("CHR1:")


@pytest.mark.parametrize("mod", sorted(each.name for each in SHIPPED_MODS.iterdir() if each.is_dir()))
def test_every_shipped_mod_travels_or_is_named_as_code(command, tmp_path, mod):
    levels = sorted((SHIPPED_MODS / mod / "levels").glob("*.yaml"))
    source = next(each for each in levels if each.name != "levelset.yaml")
    source = level_meant(source)
    if source.suffix == ".txt":
        assert f"“{mod}”" in command("export", source, "-o", tmp_path / "out.zip").out
    elif (SHIPPED_MODS / mod / "mod.py").exists():
        assert f"Python mod “{mod}”" in command("export", source, "-o", tmp_path / "out.yaml").out
        assert "carried" not in parse_document((tmp_path / "out.yaml").read_bytes()).data
    else:
        command("export", source, "-o", out := tmp_path / "out.yaml")
        level, catalogue = read_level(out)
        assert mod in [each.name for each in level.carried]
        assert level_digest(level, catalogue) == level_digest(*read_level(source))


@pytest.mark.parametrize("ending", [".yaml", ".zip", "code"])
@pytest.mark.parametrize("place", ["given", "beside", "renamed"])
def test_mods_that_are_not_installed_travel(command, tmp_path, travel, place, ending):
    work = lay(tmp_path / "home/work", {"a.yaml": UNNAMED if place == "given" else SPRUNG})
    parent = tmp_path / "far/away" if place == "given" else work / "mods"
    spring = lay_spring(parent, "spring-main" if place == "renamed" else "spring")
    flags, out = ["--mod", spring] * (place == "given"), tmp_path / f"post/box/out{ending}"
    run = command("export", work / "a.yaml", *(["--code"] if ending == "code" else ["-o", out]), *flags)
    assert run.status == 0
    travel()
    before = files_under(user_mods())
    arrived = command("import", run.out if ending == "code" else out)
    assert "“coil”" in arrived.out and "“spring" in arrived.out
    path = where(arrived)
    assert path.is_relative_to(user_levels()) and files_under(user_mods()) == before
    shutil.rmtree(cache_folder())
    assert_plays_as_sprung(command, read_levelset(path).paths[0] if path.is_dir() else path)


def test_a_set_goes_to_a_zip_with_levels_that_carry_other_mods(command, sprung, exported, tmp_path, travel):
    own = {"spring": RIVAL}
    lay(
        sprung.parent,
        {"other.yaml": level_text(".G .g Y", more=f"mods: spring\n{format_document({'carried': own})}")},
    )
    assert "go in a .zip" in command("export", sprung.parent, "-o", tmp_path / "set.yaml").err
    assert BOTH in command("export", sprung.parent, "-o", tmp_path / "set.zip").out
    assert not [name for name in zipfile.ZipFile(tmp_path / "set.zip").namelist() if "private" in name]
    travel()
    assert command("check", tmp_path / "set.zip").status == 0
    folder = where(command("import", tmp_path / "set.zip"))
    assert_plays_as_sprung(command, folder / "sprung.yaml")
    assert "block" in read_level(folder / "other.yaml").catalogue.pieces
    assert "already" in command("import", tmp_path / "set.zip").out


@pytest.mark.parametrize("what", ["", "a.yaml"])
def test_import_takes_given_mods_along(command, tmp_path, what):
    work, spring = lay(tmp_path / "home/work", {"a.yaml": UNNAMED}), lay_spring(tmp_path / "far/away")
    path = where(command("import", work / what, "--mod", spring))
    shutil.rmtree(spring.parent)
    assert_plays_as_sprung(command, path / "a.yaml" if path.is_dir() else path)


def test_a_copy_for_elsewhere_takes_installed_mods_too(command, sprung, travel):
    assert carry_mods(sprung.read_bytes(), sprung, sprung.parent) == sprung.read_bytes()
    assert not (sprung.parent / "mods/spring/levels").exists()
    travel()
    assert_plays_as_sprung(command, sprung)


def test_a_carried_mod_reaches_no_other_level(command, exported, travel):
    travel(rivals=False)
    path = where(command("import", exported))
    lay(path.parent, {"neighbour.yaml": SPRUNG})
    assert "is not installed" in command("replay", path.parent / "neighbour.yaml").err
    assert "spring" not in [mod.name for mod in installed_mods()[0]] and "dusk" not in all_themes()


def test_the_levels_of_a_mod_arrive_under_its_name(command, tmp_path):
    command("export", lay_spring(tmp_path / "far/away"), "-o", tmp_path / "out.zip")
    assert read_levelset(where(command("import", tmp_path / "out.zip"))).name == "spring"


def test_import_replaces_nothing(command, exported, travel):
    travel()
    shipped, first = user_set().levels, where(command("import", exported))
    again = command("import", exported)
    assert where(again) == first and "already" in again.out
    content = first.read_bytes()
    exported.write_text(exported.read_text().replace("add_momentum: 2", "add_momentum: 3"))
    second = where(command("import", exported))
    assert user_set().levels == (*shipped, first.name, second.name) and first.read_bytes() == content


def test_an_empty_argument_does_not_import_the_present_folder(command, sprung, monkeypatch):
    monkeypatch.chdir(sprung.parent)
    assert command("import", "").status == 2 and not user_levels().exists()


def test_export_keeps_a_file_that_it_replaces(command, sprung, tmp_path):
    (tmp_path / "mine.yaml").write_text(LEVEL)
    assert str(deleted_folder()) in command("export", sprung, "-o", tmp_path / "mine.yaml").out
    command("export", sprung, "-o", tmp_path / "mine.yaml")
    assert list(files_under(deleted_folder()).values()) == [LEVEL.encode()]


def test_solve_write_keeps_what_is_carried_and_the_proof_is_shared(command, sprung, exported):
    carried = read_level(exported).level.carried
    assert command("solve", exported, "--write", "--json").json["solution"] == SOLUTION
    level = read_level(exported).level
    assert level.proved and level.carried == carried and list(exported.parent.iterdir()) == [exported]
    assert parse_level(f"{SPRUNG}proved: true", near=sprung).level.proved


def test_a_worker_process_has_the_carried_rules(exported, travel):
    travel()
    loaded, worker = read_level(exported), Worker()
    try:
        job = worker.submit(CHROMENTUM.settle_claim, *loaded)
        while not job.done:
            time.sleep(0.05)
    finally:
        worker.close()
    assert job.result == loaded.level.solution


def test_a_half_emptied_cache_is_made_again(exported):
    image = read_level(exported).catalogue.pieces["spring"].look.image
    image.unlink()
    assert read_level(exported).catalogue.pieces["spring"].look.image.is_file()


def test_a_python_mod_is_named_at_both_ends_and_never_runs(command, tmp_path, travel):
    lay_spring(user_mods())
    lay(user_mods() / "wizard", tripwire(ran := tmp_path / "ran"))
    level = lay(tmp_path / "work", {"a.yaml": SPRUNG.replace("[spring]", "[spring, wizard]")}) / "a.yaml"
    out = tmp_path / "out.yaml"
    assert "Python mod “wizard”" in command("export", level, "-o", out).out
    assert "def setup" not in out.read_text()
    travel()
    arrived = command("import", out).out
    assert "“wizard”" in arrived and "Python" in arrived and "Python" in command("check", out).err
    assert not ran.exists()


def test_the_frozen_samples_open_whole(command, travel, tmp_path):
    travel()
    assert_plays_as_sprung(command, FROZEN / "level.yaml")
    level, catalogue = read_level(FROZEN / "level.yaml")
    assert Image.open(catalogue.pieces["spring"].look.image).getpixel((0, 0)) == (255, 0, 0)
    assert parse_level(read_code((FROZEN / "level-code.txt").read_text())).level == level
    (tmp_path / "code.txt").write_text((FROZEN / "level-code.txt").read_text(), "utf-16")
    assert read_level(where(command("import", tmp_path / "code.txt"))).level == level


def carrying(carried, mods="m"):
    return f"format: 2\nmods: {mods}\n{LEVEL}\n{format_document({'carried': carried})}"


def huge_image():
    content = io.BytesIO()
    Image.new("1", (30_000, 30)).save(content, "PNG")
    return base64.b64encode(content.getvalue()).decode()


EMPTY = {"mod.yaml": "title: M"}
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
REPEATED = f"      a.png: &a {'A' * 100_000}\n" + "".join(f"      {n}.png: *a\n" for n in range(5))
BAD = {
    "is code": carrying({"m": EMPTY | {"mod.py": "1/0"}}),
    "code, which": carrying({"m": EMPTY | {"MOD.PY": "1/0"}}),
    "outside its": carrying({"m": EMPTY | {"../../a.png": ""}}),
    "lie outside": carrying({"m": EMPTY | {"..\\a.png": ""}}),
    "would lie": carrying({"m": EMPTY | {"/a.png": ""}}),
    "cannot be a mod's name": carrying({"../m": EMPTY}),
    "not a usable": carrying({"m": EMPTY | {"nul.png": ""}}),
    "deeper than the limit of 5": carrying({"m": EMPTY | {"a/" * 9 + "a.png": ""}}),
    "cannot be carried": carrying({"m": EMPTY | {"a.exe": ""}}),
    "has no mod.yaml": carrying({"m": {}}),
    "twice": carrying({"m": EMPTY, "M": EMPTY}),
    "cut short": carrying({"m": EMPTY | {"a.png": "A"}}),
    "is text": carrying({"m": {"mod.yaml": {"title": "M"}}}),
    "keys and values": carrying(["m"]),
    "not used": carrying({"m": EMPTY, "n": EMPTY}),
    "32 mods": carrying({f"m{n}": EMPTY for n in range(33)}),
    "200 files": carrying({"m": EMPTY | {f"{n}.png": "" for n in range(200)}}),
    "20,000 values": carrying({"m": {"mod.yaml": ALIASES}}),
    "limit of 32": carrying({"m": {"mod.yaml": "[" * 99 + "]" * 99}}),
    "256 KB": f"mods: m\n{LEVEL}\ncarried:\n    m:\n      mod.yaml: 'title: M'\n{REPEATED}",
    "cycle": carrying({"m": {"mod.yaml": "requires: n"}, "n": {"mod.yaml": "requires: m"}}),
    "leaves the mod's": carrying(
        {"m": {"mod.yaml": "pieces: {p: {parent: floor, look: {image: ../a.png}}}"}}
    ),
    "pixels a side": carrying(
        {"m": {"mod.yaml": "pieces: {p: {parent: floor, look: {image: a.png}}}", "a.png": huge_image()}}
    ),
    "format 3 is newer": carrying({"m": EMPTY}).replace("format: 2", "format: 3"),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_carried_mod_is_refused_and_nothing_arrives(command, tmp_path, cause):
    level = lay(tmp_path / "in", {"a.yaml": BAD[cause]}) / "a.yaml"
    code = "CHR2:" + base64.b64encode(zlib.compress(level.read_bytes())).decode()
    for run in (command("check", level), command("import", level), command("import", code)):
        assert run.status in (1, 2) and cause in run.err and str(cache_folder()) not in run.err
    assert not user_levels().exists() and not user_mods().exists()


def test_a_fault_in_a_carried_mod_has_its_line_in_the_level(command, exported):
    exported.write_text(text := exported.read_text().replace("add_momentum", "add_momentun"))
    line = next(number for number, each in enumerate(text.splitlines(), 1) if "momentun" in each)
    assert f"{exported}:{line}: in the carried mod 'coil': " in command("check", exported).err


def test_a_mod_too_large_for_a_code_or_a_file_goes_in_a_zip(command, sprung, tmp_path):
    noise = random.Random(1).randbytes(400_000)
    (user_mods() / "coil/boing.wav").write_bytes(sound(noise[:120_000]))
    assert "Export it as a file" in command("export", sprung, "--code").err
    assert command("export", sprung, "-o", tmp_path / "out.yaml").status == 0
    (user_mods() / "coil/boing.wav").write_bytes(sound(noise[:250_000]))
    refused = command("export", sprung, "-o", tmp_path / "big.yaml")
    assert "coil/boing.wav" in refused.err and ".zip" in refused.err and not (tmp_path / "big.yaml").exists()
    assert command("export", sprung, "-o", tmp_path / "big.zip").status == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("export a.yaml", "either -o FILE or --code"),
        ("export a.yaml -o a.png", "ends in .yaml or .zip"),
        ("export lost.yaml -o b.yaml", "is not installed"),
        ("export m.txt -o b.yaml", "in a .zip"),
        ("import nothing.yaml", "no such file"),
        ("import CHR2:abcd", "damaged"),
        ("import photo.png", "is not a level"),
        ("import gadget", "is a mod"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(command, tmp_path, monkeypatch, arguments, cause):
    files = {
        "a.yaml": LEVEL,
        "lost.yaml": SPRUNG,
        "m.txt": MAP,
        "photo.png": "?",
        "gadget/mod.yaml": "title: G",
    }
    monkeypatch.chdir(lay(tmp_path / "here", files))
    before, run = files_under(Path()), command(*arguments.split())
    assert run.status == 2 and cause in run.err and files_under(Path()) == before


@pytest.mark.parametrize("what", ["", "level1.txt"])
@pytest.mark.parametrize("zipped", [False, True])
def test_elarel_maps_travel_with_their_mods(command, tmp_path, what, zipped):
    source = FROZEN.parent / "1/elarel"
    arriving = tmp_path / "maps.zip" if zipped else source / what
    if zipped:
        assert "“gadgets”" in command("export", source / what, "-o", arriving).out
    assert "“gadgets”" in command("import", arriving).out
    (arrived,) = downloaded_maps()
    assert read_map(arrived).level == read_map(source / "level1.txt").level
