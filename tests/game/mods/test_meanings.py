"""Whatever word a mod uses, its meaning is the same in capitals and in block style."""

from random import Random

import pytest

from game.chromentum.catalogue import catalogue_for
from game.elarel.dialect import elarel_catalogue
from game.mods.meanings import meanings_of
from game.mods.nodes import Condition, walk
from game.mods.origins import origin_of
from game.storage.yaml_document import format_document, read_document
from tests.game.chromentum.solver.random_mods import PALETTE
from tests.game.mods.random_behaviours import every_word, write_random_behaviours
from tests.game.mods.test_words import ELAREL_PALETTE


def in_capitals(value):
    if isinstance(value, dict):
        return {in_capitals(key): in_capitals(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(in_capitals, value))
    # A sum's functions are written in small letters, and one letter may name a component or a piece.
    return value.upper() if value and value.isidentifier() and len(value) > 1 else value


def words_in(catalogue):
    """Those under the components' triggers, as `every_word` gives them."""
    kinds = catalogue.component_types.values()
    trees = tuple(
        tree for kind in kinds for name, tree in kind.behaviours.items() if name.startswith("when_")
    )
    return {
        ("conditions" if isinstance(node, Condition) else "effects", origin.key.value.lower())
        for node in walk(trees)
        if (origin := origin_of(node)) and isinstance(origin.key.value, str)
    }


@pytest.mark.parametrize(
    ("palette", "load"),
    [
        (PALETTE, lambda mod: catalogue_for([], None, [mod])),
        (ELAREL_PALETTE, lambda mod: elarel_catalogue(given=[mod])),
    ],
    ids=["chromentum", "elarel"],
)
def test_every_word_means_the_same_when_it_is_retyped(tmp_path, palette, load):
    def meanings(mod):
        catalogue = load(mod)
        return list(meanings_of(catalogue.mods[0], catalogue))

    met = set()
    for table, name in every_word(palette.game):
        if (table, name) in met:
            continue
        random, folder = Random(f"{table} {name}"), tmp_path / f"{table}-{name}"
        mod = write_random_behaviours(random, folder, palette, featured=(table, name))
        before, data = meanings(mod), read_document(mod / "mod.yaml").data
        for body in data["components"].values():
            body |= {key: in_capitals(each) for key, each in body.items() if key.startswith("when_")}
        (mod / "mod.yaml").write_text(format_document(data))
        assert meanings(mod) == before, name
        met |= words_in(load(mod))


@pytest.mark.parametrize("pick", ["direction", "directions", "tile", "[tile, direction]"])
def test_what_an_action_picks_may_be_in_capitals(tmp_path, pick):
    def meanings(folder, typed):
        (mod := tmp_path / folder / "poke").mkdir(parents=True)
        (mod / "mod.yaml").write_text(f"actions:\n  poke:\n    pick: {typed}\n    do: win\n")
        catalogue = catalogue_for([], None, [mod])
        return list(meanings_of(catalogue.mods[0], catalogue))

    assert meanings("large", pick.upper()) == meanings("small", pick)
