"""Where mods are found, whose code runs, and what a piece inherits."""

import pickle
from dataclasses import replace

import esper
import jsonschema
import pytest
import yaml

from components.chromentum.tiles import Bend, Friction, Surface
from components.core.faults import Fault
from components.core.geometry import Position
from game.chromentum.catalogue import catalogue_of
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.files.level import format_level, parse_level, read_level
from game.chromentum.level_schema import level_schema
from game.mods.schema import mod_schema
from game.mods.search import NeedsCode, installed_mods
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS, user_mods
from game.storage.settings import store_settings
from tests.boards import level_text, load, played, tiles, write_mod

SAND = "pieces:\n  {name}: {{parent: floor, glyph: Z, components: {{Friction: {{cost: {cost}}}}}}}\n"
TELLTALE = """
    from pathlib import Path

    Path(__file__).with_name("ran").touch()

    def setup(mod):
        pass
"""


def sand(parent, cost=3, name="trial", piece="grit", **more):
    return write_mod(parent, SAND.format(name=piece, cost=cost), name, **more)


def level_naming(folder, mods="trial"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "level.yaml").write_text(level_text(".G Z .s", more=f"mods: [{mods}]"))
    return folder / "level.yaml"


def test_the_nearest_mod_of_a_name_is_used(tmp_path):
    level = level_naming(tmp_path / "sets" / "mine")
    given = []
    for cost, parent in enumerate([user_mods(), tmp_path / "sets" / "mods", level.parent / "mods", None], 2):
        folder = sand(parent or tmp_path, cost)
        given += [folder] * (parent is None)
        assert read_level(level, given).catalogue.pieces["grit"].get(Friction).cost == cost


def test_a_missing_mod_says_where_to_put_it(tmp_path):
    with pytest.raises(
        Fault, match=r"level.yaml:2: the mod 'trial' is not installed; put its folder in .*--mod"
    ):
        read_level(level_naming(tmp_path))


def test_a_mods_name_is_never_a_path(tmp_path):
    sand(tmp_path)
    with pytest.raises(Fault, match="not installed"):
        read_level(level_naming(tmp_path / "a" / "b", "../../trial"))


def test_both_endings_load_and_a_saved_mod_is_read_again(tmp_path):
    folder = sand(tmp_path)
    (folder / "mod.yaml").rename(folder / "mod.yml")
    first = catalogue_of([folder])
    assert catalogue_of([folder]) is first
    (folder / "mod.yml").write_text("# a comment\n" + SAND.format(name="grit", cost=3))
    assert catalogue_of([folder]).mods[0].digest == first.mods[0].digest
    (folder / "mod.yml").write_text(SAND.format(name="grit", cost=5))
    second = catalogue_of([folder])
    assert second.pieces["grit"].get(Friction).cost == 5
    assert second.mods[0].digest != first.mods[0].digest


def test_two_mods_with_one_glyph_are_told_apart_by_the_level(tmp_path):
    mods = [sand(tmp_path), sand(tmp_path, 5, "other", "mud")]
    with pytest.raises(Fault, match=r"claimed by grit \(trial\) and mud \(other\).*glyphs: \{mud: Q\}"):
        load(".G Z .s", mods=mods)
    level, catalogue = load(".G Z Qs", mods=mods, more="glyphs: {mud: Q}")
    assert [level[Position(x, 1)].tile.piece for x in (1, 2)] == ["grit", "mud"]
    saved = format_level(replace(level, glyphs=()), catalogue)
    assert parse_level(saved, mods).level.rows == level.rows


def test_a_required_mod_loads_first_and_a_cycle_is_refused(tmp_path):
    fast = write_mod(tmp_path, "requires: booster\npieces: {fast: {parent: booster, glyph: Z}}")
    assert [mod.name for mod in load(".G Z .s", mods=[fast]).catalogue.mods] == ["booster", "trial"]
    write_mod(tmp_path, "requires: [other]")
    write_mod(tmp_path, "requires: [trial]", "other")
    with pytest.raises(Fault, match=r"mod.yaml:1: mods require each other in a cycle"):
        load(".G . .s", mods=[fast])


def test_code_runs_only_when_given_or_installed_and_enabled(tmp_path):
    level = level_naming(tmp_path / "set")
    bundled = sand(level.parent / "mods", code=TELLTALE)
    store_settings({"mods": ["trial"]})
    with pytest.raises(NeedsCode, match="is Python code"):
        read_level(level)
    installed = sand(user_mods(), code=TELLTALE)
    store_settings({"mods": []})
    with pytest.raises(NeedsCode):
        read_level(level)
    assert [mod.has_code for mod in installed_mods()[0] if mod.name == "trial"] == [True]
    assert not (installed / "ran").exists()
    store_settings({"mods": ["trial"]})
    read_level(level)
    assert ((installed / "ran").exists(), (bundled / "ran").exists()) == (True, False)
    read_level(level, [bundled])
    assert (bundled / "ran").exists()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x = (\n", r"mod.py:1: .*SyntaxError"),
        ("x = 1\n", r"needs a function setup\(mod\)"),
        ("def setup(mod):\n  mod.system(after='impcat')", r"mod.py:2: .*did you mean 'impact'"),
        ("class A: pass\ndef setup(mod):\n  mod.component(A)", r"mod.py:3: .*frozen=True"),
        ("def setup(mod):\n  @mod.win\n  def won(board):\n    1 / 0", r"mod.py:4: .*ZeroDivisionError"),
    ],
)
def test_an_error_in_a_mods_code_is_a_message_with_its_line(tmp_path, code, message):
    with pytest.raises(Fault, match=message):
        played(".G Z .s", mods=[sand(tmp_path, code=code)])


def test_systems_run_where_they_are_placed(tmp_path):
    code = """
        def setup(mod):
            places = {"a": {"after": "impact"}, "b": {"after": "impact"}, "c": {"before": "a"}}
            for name, place in places.items():
                def system(board): pass
                system.__name__ = name
                mod.system(**place)(system)
    """
    names = [system.name for system in played(".G Z .s", mods=[sand(tmp_path, code=code)]).rules.systems]
    assert names[names.index("impact") :][:5] == ["impact", "c", "a", "b", "instant"]


def test_a_yaml_component_is_a_real_esper_component():
    session = played(".G B(gain=7) Bs", mods=[SHIPPED_MODS / "booster"])
    booster = session.world.catalogue.component_types["Booster"].cls
    session.world.activate()
    assert sorted((at.name, b.gain) for _, (at, b) in esper.get_components(Position, booster)) == [
        ("b2", 7),
        ("c2", 4),
    ]


def test_a_child_merges_its_parents_components_and_look(tmp_path):
    text = """
        requires: paint
        pieces:
          child: {parent: paint, look: {icon: star}, components: {Friction: {cost: 0}}}
          straight: {parent: corner, without: Bend, components: {Surface: {sides: [forward, back]}}}
    """
    pieces = load(".G . .s", mods=[write_mod(tmp_path, text)]).catalogue.pieces
    child, straight = pieces["child"], pieces["straight"]
    assert (child.get(Friction).cost, child.has(Surface), child.glyphs) == (0, True, ())
    golden = child.look.given(replace(c, colour="gold") for c in child.components if hasattr(c, "colour"))
    assert (golden.icon, golden.shape, golden.colour) == ("star", "pad", (0xF2, 0xB8, 0x1F))
    assert (straight.has(Bend), straight.turns) == (False, True)


def test_a_catalogue_can_be_sent_to_a_worker():
    catalogue = catalogue_of([SHIPPED_MODS / "pit"])
    assert list(pickle.loads(pickle.dumps(catalogue)).pieces) == list(catalogue.pieces)


def test_every_example_of_the_vocabulary_loads_and_fits_the_schema(tmp_path):
    dialect = chromentum_dialect()
    bodies = [
        ("when_entering" if e == "block" else "when_entered", e)
        for w in dialect.effects.values()
        for e in w.syntax.examples
    ]
    bodies += [
        ("when_entered", f"if:\n          {e}\n        then: stop")
        for w in dialect.conditions.values()
        for e in w.syntax.examples
    ]
    text = "components:\n  Bomb: {behaviours: {explode: stop}}\n" + "".join(
        f"  C{n}:\n    fields: {{open: false, count: 0}}\n    {trigger}:\n      - {body}\n"
        for n, (trigger, body) in enumerate(bodies)
    )
    types = catalogue_of([write_mod(tmp_path, text)]).component_types
    assert all(types[f"C{n}"].behaviours[trigger] for n, (trigger, _) in enumerate(bodies))
    jsonschema.validate(yaml.safe_load(text), mod_schema(chromentum_dialect()))


def test_the_schemas_take_the_shipped_files_and_refuse_a_misspelling():
    mods, levels = (
        jsonschema.Draft202012Validator(schema)
        for schema in (mod_schema(chromentum_dialect()), level_schema())
    )
    for path in SHIPPED_MODS.glob("*/mod.yaml"):
        if (mod := yaml.safe_load(path.read_bytes())).get("game") != "elarel":
            mods.validate(mod)
    for path in SHIPPED_LEVELS.glob("tutorial/[0-9]*.yaml"):
        levels.validate(yaml.safe_load(path.read_bytes()))
    assert not mods.is_valid(
        {"components": {"A": {"when_entered": [{"if": "rolling", "then": [{"trun": "left"}]}]}}}
    )
    assert not mods.is_valid({"pieces": {"a": {"look": {"shap": "pad"}}}})
    assert not levels.is_valid({"board": ".", "actons": ["shoot"]})


STEERING = """
    from chromentum import Facing, Piece, Rolling

    def setup(mod):
        @mod.system(before="rest_check")
        def steer(board):
            for entity, position, piece in board.placed(Piece):
                ball = board.chromate_at(position)
                if piece.name == "vane" and (roll := board.get(ball, Rolling)):
                    board.roll(ball, board.get(entity, Facing).towards(1), roll.momentum)
"""


@pytest.mark.parametrize(("vane", "tile"), [("Z(e)", "c3"), ("Z(w)", "c1"), ("Z(e,mirrored)", "c1")])
def test_a_python_system_sees_how_its_piece_faces(tmp_path, vane, tile):
    folder = write_mod(tmp_path, "pieces: {vane: {parent: slide, glyph: Z}}", code=STEERING)
    session = played(f"_ _ . _\n.G . {vane} .s\n_ _ . _", "a2:b2", mods=[folder])
    assert tiles(session, "gold") == [tile]
