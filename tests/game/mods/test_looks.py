"""Labels, beams, models and restyled pieces, as a mod writes them."""

from dataclasses import replace
from pathlib import Path

import pytest

from components.core.faults import Fault
from components.core.geometry import Side
from components.core.look import Beam, ModelPart
from game.chromentum.catalogue import catalogue_of
from tests.boards import write_mod

MOD = """components:
  Count: {fields: {n: 3, lit: false, mode: [soft, hard]}}
pieces:
  counter:
    parent: wall
    components: [Count]
    look:
      %s
"""


def piece_with(tmp_path, look, more=""):
    return catalogue_of([write_mod(tmp_path, MOD % look + more)]).pieces["child" if more else "counter"]


def shown(piece, **fields):
    return piece.look.given(
        replace(each, **fields) if hasattr(each, "n") else each for each in piece.components
    )


@pytest.mark.parametrize(
    ("look", "text"),
    [
        ("label: n", "7"),
        ("text: n", "7"),
        ("label: Count.n", "7"),
        ("label: {n}", "7"),
        ("label: '{n}/9 {mode}'", "7/9 soft"),
        ("label: lit", "no"),
        ("label: N", "N"),
        ("label: 007", "007"),
        ("label: No", "No"),
        ("label: Выход", "Выход"),
        ("{label: A, states: [{when: {n: 7}, label: 'B{n}'}]}", "B7"),
        ("{label: A, states: [{when: {n: 7}, label: none}]}", ""),
        ("{label: n, states: [{when: {n: 7}, colour: red}]}", "7"),
    ],
)
def test_a_label_is_fixed_text_or_the_value_of_a_field(tmp_path, look, text):
    assert shown(piece_with(tmp_path, look), n=7).text == text


@pytest.mark.parametrize(
    ("look", "beam"),
    [
        ("beam: Forward", Beam(along=(Side.FORWARD,))),
        ("beam: around", Beam(along=tuple(Side))),
        ("beam: {across: [back, right], colour: red}", Beam((Side.RIGHT, Side.BACK), colour=(255, 0, 0))),
        (
            "beam: {along: left, reach: 2, stopped_by: gaps}",
            Beam((), (Side.LEFT,), None, 2, frozenset({"gaps"})),
        ),
        ("{beam: forward, states: [{when: {lit: false}, beam: none}]}", None),
    ],
)
def test_a_beam_is_written_short_or_in_full(tmp_path, look, beam):
    assert shown(piece_with(tmp_path, look)).beam == beam


def test_a_pair_is_mirrored_and_short_sizes_and_places_are_filled_in(tmp_path):
    cones = "{shape: cone, size: [0.2, 0.5], at: [0.3, 0.1, 0], turn: 20, pair: true}"
    look = f"model: [{cones}, {{shape: ball, at: 0.4}}]"
    assert piece_with(tmp_path, look).look.model == (
        ModelPart("cone", (0.2, 0.2, 0.5), (0.3, 0.1, 0), 20),
        ModelPart("cone", (0.2, 0.2, 0.5), (-0.3, 0.1, 0), -20),
        ModelPart("ball", (0.6, 0.6, 0.6), (0, 0, 0.4)),
    )


def test_a_model_replaces_an_inherited_shape_and_stands_on_a_named_one(tmp_path):
    look = "{model: cone, states: [{when: {n: 1}, shape: pad}, {when: {n: 2}, shape: pad, model: ball}]}"
    piece = piece_with(tmp_path, look)
    seen = [(each.shape_is, len(each.model)) for each in (shown(piece, n=n) for n in (0, 1, 2))]
    assert seen == [("replaced", 1), ("named", 0), ("named", 1)]


def test_a_child_keeps_its_parents_label_model_and_switched_beam(tmp_path):
    look = "{label: n, model: cone, states: [{when: {lit: true}, beam: forward}]}"
    child = piece_with(tmp_path, look, "  child: {parent: counter, look: {colour: red}}")
    lit = shown(child, lit=True)
    assert (lit.text, lit.colour, len(lit.model), lit.beam.along) == ("3", (255, 0, 0), 1, (Side.FORWARD,))
    assert shown(child).beam is None


@pytest.mark.parametrize(
    ("look", "cause"),
    [
        ("label: '{mdoe}'", "did you mean 'mode'"),
        ("label: '{n'", "brace without its partner"),
        ("label: Far too many words", "limit of 12 characters"),
        ("label: 出口", "cannot show '出'"),
        ("{label: a, text: b}", "keep one"),
        ("beam: north", "forward"),
        ("beam: {colour: red}", "needs a direction"),
        ("beam: {along: forward, reach: 0}", "reach is from 1 to 99"),
        ("model: cylindre", "did you mean 'cylinder'"),
        ("model: {size: 0.5}", "'shape' is missing"),
        ("model: {shape: box, size: 40}", "size is from 0.01 to 1, not 40"),
        ("model: {shape: box, size: []}", "'size' is one number"),
        ("model: {shape: box, size: nan}", "needs a number"),
        ("model: {shape: box, at: [0, 2, 0]}", "leaves the tile"),
        ("model: {shape: box, at: [0, 0]}", "[right, forward, up]"),
        ("model: {shape: box, colour: blurple}", "not a colour"),
        (f"model: [{', '.join(['box'] * 25)}]", "limit of 24 parts"),
        ("motion: wlak", "did you mean 'walk'"),
    ],
)
def test_a_wrong_look_gets_its_line_and_cause(tmp_path, look, cause):
    with pytest.raises(Fault) as caught:
        piece_with(tmp_path, look)
    assert {fault.line for fault in caught.value.all} == {8}
    assert cause in str(caught.value)


def test_looks_restyle_stock_pieces_for_that_mod_alone_and_change_no_digest(tmp_path):
    rules = "pieces:\n  twin: {parent: gold-chromate}\n"
    looks = "looks:\n  gold-chromate: {title: Keeper, tooltip: Pushes boxes., model: cone}\n"
    plain, styled = (catalogue_of([write_mod(tmp_path, rules + more)]) for more in ("", looks))
    keeper = styled.pieces["gold-chromate"]
    assert (keeper.title, keeper.tooltip, len(keeper.look.model)) == ("Keeper", "Pushes boxes.", 1)
    assert (keeper.glyphs, keeper.mod, keeper.look.icon) == (("G",), "", None)
    assert styled.mods[0].digest == plain.mods[0].digest
    assert not styled.pieces["twin"].look.model
    assert catalogue_of([]).pieces["gold-chromate"].title == "Gold Chromate"


def test_every_fault_under_looks_is_reported(tmp_path):
    with pytest.raises(Fault) as caught:
        catalogue_of([write_mod(tmp_path, "looks:\n  wal: {colour: red}\n  floor: {label: '{n}'}\n")])
    first, second = caught.value.all
    assert (first.line, second.line) == (2, 3)
    assert "did you mean 'wall'" in str(first)
    assert "has no fields" in str(second)


def test_the_example_in_the_docs_is_a_working_mod(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "looks.md").read_text(encoding="utf-8")
    example = page.split('mod.yaml"\n')[1].split("```")[0]
    pieces = catalogue_of([write_mod(tmp_path, example)]).pieces
    assert pieces["turret"].look.given(pieces["turret"].components).text == "3"
    assert pieces["silver-chromate"].title == "Crate"
