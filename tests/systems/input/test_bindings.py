"""One set of bindings for every game."""

from random import Random

import pytest

from systems.chromentum.input.bindings import BINDINGS as CHROMENTUM
from systems.elarel.input.bindings import BINDINGS as ELAREL
from systems.input.bindings import SHARED, bound_keys, key_commands, pad_commands, rebound

GAMES = CHROMENTUM, ELAREL


@pytest.mark.parametrize("bindings", GAMES)
def test_a_shared_command_has_one_key_and_button_and_no_input_has_two_commands(bindings):
    assert all(
        (bindings[name].key, bindings[name].pad) == (each.key, each.pad) for name, each in SHARED.items()
    )
    keys = [key for each in bindings.values() for key in (each.key, *each.spare)]
    assert len(keys) == len(set(keys))
    assert len(pad_commands(bindings)) == sum(bool(each.pad) for each in bindings.values())


def test_the_keys_of_elarel_s_faq_work():
    commands = key_commands(ELAREL, {})
    assert [commands[key] for key in ("Q", "E", "V", "L", "R", "SPACE", "T", "S")] == [
        *("quick_save", "quick_load", "save", "load", "restart", "wait", "tileset", "sound")
    ]


def test_keys_stored_for_one_game_leave_no_command_of_the_other_without_one():
    stored = {"undo": "Q", "zoom_out": "Z"}
    keys = bound_keys(ELAREL, stored)
    assert (keys["undo"], keys["zoom_out"], keys["quick_save"]) == ("Q", "Z", "MINUS")


def test_any_run_of_rebindings_leaves_each_command_a_key_of_its_own_and_shared_ones_alike():
    chance, commands = Random(13), list(CHROMENTUM | ELAREL)
    names = sorted({each.key for bindings in GAMES for each in bindings.values()} | {"J", "X"})
    for _ in range(60):
        changed = {}
        for _ in range(25):
            command, key = chance.choice(commands), chance.choice(names)
            changed = rebound(GAMES, changed, command, key)
            first, second = (bound_keys(bindings, changed) for bindings in GAMES)
            for keys in (first, second):
                assert (keys.get(command, key), len(set(keys.values()))) == (key, len(keys))
            assert all(first[name] == second[name] for name in SHARED)
