import base64
import io
import random
import shutil
import zipfile
import zlib
from pathlib import Path

import pytest

from components.core.faults import Fault
from game.chromentum.editor.manager import Manager
from game.chromentum.editor.sets import user_set
from game.chromentum.files.bundle import read_bundle, write_bundle
from game.chromentum.files.level import parse_level, read_level
from game.chromentum.files.share import level_code, read_code
from game.chromentum.replay import check_level
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS, cache_folder, user_levels, user_mods
from game.storage.settings import read_settings, settings_file, store_settings
from tests.boards import level_text, load

FROZEN = Path(__file__).parents[3] / "formats/1"
CODE = (FROZEN / "level-code.txt").read_text().strip()
LEVEL = level_text(".G . .g")
SET = {"levelset.yaml": "name: Gift\n", "a.yaml": LEVEL}


def zipped(folder, files):
    with zipfile.ZipFile(folder / "set.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return folder / "set.zip"


def mutated(content, chance):
    at = chance.randrange(len(content))
    junk = bytes(chance.choices(content, k=chance.randint(1, 3)))
    return chance.choice(
        (content[:at], content[:at] + junk + content[at:], content[:at] + junk + content[at + len(junk) :])
    )


def test_the_frozen_code_opens():
    level, catalogue = parse_level(read_code(CODE))
    assert (level.name, check_level(level, catalogue)) == ("Up and Back", "won in 1 Action, Work 3")


def test_a_code_is_short_ascii_and_gives_the_level_back():
    more = 'name: Ünï 日本\nintro: "two  spaces\\nboard: |\\n  x  y"'
    level, catalogue = load(".G*  ~ _3 .g|n", more=more)
    code = level_code(level, catalogue).content.decode("ascii")
    assert code.startswith("CHR1:") and len(code) < 250
    assert parse_level(read_code(code)).level == level


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {CODE}\r\n",
        f"Try `{CODE}`!",
        f"try {CODE} and tell me",
        f"> {CODE[:30]}\n> {CODE[30:]}",
        f"{CODE}==",
    ],
)
def test_a_code_survives_chat_and_mail(pasted):
    assert read_code(pasted) == read_code(CODE)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "not a level code"),
        (CODE[:-9], "damaged"),
        (CODE.replace("CHR1", "CHR3"), "format 3"),
        (CODE * 1000, "too long"),
        ("CHR1:" + base64.b64encode(zlib.compress(b" " * 9_000_000)).decode(), "larger than the limit"),
    ],
    ids=range(5),
)
def test_a_bad_code_is_refused_plainly(pasted, cause):
    with pytest.raises(Fault, match=cause):
        read_code(pasted)


def test_a_damaged_code_is_refused_or_unharmed():
    chance, whole, refused = random.Random(1), read_code(CODE), 0
    for _ in range(2000):
        try:
            assert read_code(mutated(CODE.encode(), chance).decode()) == whole
        except Fault:
            refused += 1
    assert refused > 1800


def test_the_frozen_bundle_imports_with_its_mod():
    manager = Manager(user_set())
    assert manager.import_bundle(FROZEN / "levelset-bundle.zip") == []
    saved = manager.save()
    shutil.rmtree(cache_folder())
    assert (saved.name, saved.folder.parent) == ("Frozen", user_levels())
    assert [check_level(*read_level(path)) for path in saved.paths] == [
        "won in 1 Action, Work 3",
        "won in 1 Action, Work 1",
    ]


def test_export_and_import_keep_every_level_and_replace_nothing(tmp_path):
    tutorial = read_levelset(SHIPPED_LEVELS / "tutorial")
    write_bundle(tmp_path / "out.zip", tutorial)
    manager = Manager(user_set())
    manager.import_bundle(tmp_path / "out.zip")
    saved = manager.save()
    assert saved.name == "Tutorial 2" and not saved.earns_points
    assert [path.read_bytes() for path in saved.paths] == [path.read_bytes() for path in tutorial.paths]


def test_a_folder_zipped_by_hand_imports(tmp_path):
    files = {f"Gift/{name}": text for name, text in SET.items()}
    files |= {"Gift/": "", "__MACOSX/Gift/._a.yaml": "x", "Gift/.DS_Store": "x", "Gift/notes.txt": "x"}
    assert read_bundle(zipped(tmp_path, files))[0].levels == ("a.yaml",)


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"../evil.yaml": "x"}, "outside"),
        ({"mods\\..\\..\\evil.yaml": "x"}, "outside"),
        ({"/evil.yaml": "x"}, "outside"),
        ({"C:/evil.yaml": "x"}, "outside"),
        ({"nul.yaml": "x"}, "not a usable file name"),
        ({"A.yaml": LEVEL}, "twice"),
        ({"mods/m/mod.py": "raise SystemExit"}, "is code"),
        ({"big.png": bytes(65 << 20)}, "limit of 64 MB"),
        ({f"{n}.png": "" for n in range(5000)}, "limit of 5,000 files"),
        ({"levelset.yaml": "format: 2"}, "newer than this game"),
        ({"levelset.yaml": "levels: [../x.yaml]"}, "own folder"),
        ({"levelset.yaml": "levels: [b.yaml]"}, "b.yaml: cannot be read"),
        ({"a.yaml": LEVEL.replace(".g", ".?")}, r"set.zip: a.yaml:\d+: cell c2"),
        ({"a.yaml/b.yaml": LEVEL}, "cannot be written"),
    ],
    ids=range(14),
)
def test_a_bad_bundle_is_refused_and_leaves_nothing(tmp_path, home, extra, cause):
    with pytest.raises(Fault, match=cause):
        read_bundle(zipped(tmp_path, SET | extra))
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_a_link_in_a_bundle_is_refused(tmp_path):
    link = zipfile.ZipInfo("b.yaml")
    link.external_attr = 0o120777 << 16
    with pytest.raises(Fault, match="link"):
        read_bundle(zipped(tmp_path, SET | {link: "a.yaml"}))


@pytest.mark.parametrize("enabled", [(), ("tripwire",)])
def test_sharing_neither_carries_nor_runs_nor_enables_code(tmp_path, enabled):
    mod, ran = user_mods() / "tripwire", tmp_path / "ran"
    shutil.copytree(SHIPPED_MODS / "pit", mod)
    (mod / "mod.py").write_text(f"open({str(ran)!r}, 'w').close()")
    store_settings({"mods": enabled})
    manager = Manager(user_set())
    assert manager.import_bundle(zipped(tmp_path, SET | {"a.yaml": LEVEL + "mods: tripwire"})) == ["tripwire"]
    saved = manager.save()
    if enabled:
        assert write_bundle(tmp_path / "out.zip", saved).python == ["tripwire"]
        assert zipfile.ZipFile(tmp_path / "out.zip").namelist() == ["levelset.yaml", "01-a.yaml"]
    assert not ran.exists() and read_settings(settings_file()).mods == enabled


def test_a_damaged_bundle_is_refused_or_unharmed(tmp_path):
    chance, whole, refused = random.Random(2), (FROZEN / "levelset-bundle.zip").read_bytes(), 0
    original = zipfile.ZipFile(io.BytesIO(whole))
    for _ in range(300):
        (tmp_path / "set.zip").write_bytes(mutated(whole, chance))
        try:
            levelset, lacking = read_bundle(tmp_path / "set.zip")
        except Fault:
            refused += 1
            continue
        assert [path.read_bytes() for path in levelset.paths] == [original.read(n) for n in levelset.levels]
        assert len(levelset.levels) == 2 and not lacking
    assert refused > 200
