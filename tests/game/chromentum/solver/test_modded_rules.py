from collections import Counter
from random import Random

import pytest

from components.chromentum.actions import OwnAction
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.files.level import read_level
from game.chromentum.solver.results import Status
from game.chromentum.solver.solving import solve
from game.kit.replay import play_through
from game.kit.search import search
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.rules import ChromentumRules, new_session
from tests.boards import load, write_mod
from tests.game.chromentum.solver.chance import assert_rules_agree
from tests.game.chromentum.solver.random_mods import (
    random_modded_level,
    random_rolling_level,
    write_random_mod,
    write_reshaping_mod,
)
from tests.game.mods.footprint_audit import FootprintAudit
from tests.game.mods.random_behaviours import MOST_MODS, every_word

EXAMPLES = sorted(
    path for path in SHIPPED_MODS.glob("*/levels/*.yaml") if "board:" in path.read_text("utf-8")
)


def levels(random, folder, count, **kind):
    mod = write_random_mod(random, folder, **kind)
    return [random_modded_level(random, mod) for _ in range(count)]


@pytest.mark.parametrize(("table", "name"), every_word(chromentum_dialect))
def test_compiled_rules_equal_the_systems_and_footprints_are_true(table, name, tmp_path, monkeypatch):
    audit, random, compared = FootprintAudit(monkeypatch), Random(f"{table} {name}"), 0
    word = getattr(chromentum_dialect(), table)[name]
    for number in range(MOST_MODS):
        for loaded in levels(random, tmp_path / f"mod{number}", 4, featured=(table, name)):
            compared += assert_rules_agree(loaded, random, states=3)
        if compared > 20 and not audit.gaps(word):
            return
    pytest.fail(f"the random mods do not cover the word: {compared} Actions, lacking {audit.gaps(word)}")


def test_pruning_changes_neither_the_optimum_nor_the_count_with_any_word(tmp_path):
    solved = saved = 0
    for table, name in every_word(chromentum_dialect):
        folder, random = tmp_path / f"{table}-{name}", Random(f"{table} {name}")
        for loaded in levels(random, folder, 4, featured=(table, name), gentle_share=0.7):
            pruned, whole = (
                solve(*loaded, prune=prune, count=True, state_limit=500) for prune in (True, False)
            )
            if whole.status is not Status.LIMIT:
                assert (pruned.status, pruned.actions, pruned.work) == (
                    whole.status,
                    whole.actions,
                    whole.work,
                )
                assert pruned.count == whole.count
                solved += whole.status is Status.OPTIMAL
                saved += whole.states - pruned.states
    assert solved > 10
    assert saved > 0


def test_pruning_is_sound_where_tiles_redirect_and_remake_pieces(tmp_path):
    random, solved, lessened = Random(18), 0, 0
    for number in range(30):
        mod = write_reshaping_mod(random, tmp_path, f"mod{number}")
        for loaded in (random_rolling_level(random, mod) for _ in range(4)):
            pruned, whole = (
                solve(*loaded, prune=prune, count=True, state_limit=3000) for prune in (True, False)
            )
            if whole.status is not Status.LIMIT:
                assert (pruned.actions, pruned.work, pruned.count) == (whole.actions, whole.work, whole.count)
                solved += bool(whole.actions)
                lessened += pruned.states < whole.states
    assert solved > 20
    assert lessened > 20


def test_a_python_mod_that_has_nothing_to_do_leaves_the_level_to_the_kernels(tmp_path):
    board, magnet = ".G . .S . .s #\n. . . . . .\n. . . . . .", SHIPPED_MODS / "magnet"
    assert solve(*load(board, mods=[magnet])).engine == "compiled"
    assert solve(*load(board.replace("#", "M"), mods=[magnet])).engine == "systems"


@pytest.mark.parametrize(
    ("code", "engine"),
    [
        ("mod.system(after='ramp_gravity')(lambda board: board.placed(Lamp))", "compiled"),
        ("mod.win(lambda board: bool(board.placed(Lamp)))", "compiled"),
        ("mod.behaviour(Lamp, 'when_tick')(lambda firing: None)", "compiled"),
        ("mod.win(lambda board: not board.placed(Lamp))", "systems"),
        ("mod.lose(lambda board: len(board.placed(Chromate)) > 9)", "systems"),
        ("mod.system(after='ramp_gravity')(lambda board: board.chromate_at(Position(0, 0)))", "systems"),
    ],
)
def test_only_code_that_looks_for_absent_pieces_is_idle(code, engine, tmp_path):
    mod = write_mod(tmp_path, "format: 1")
    (mod / "mod.py").write_text(
        "from dataclasses import dataclass\nfrom chromentum import Chromate, Position\n"
        f"@dataclass(frozen=True)\nclass Lamp: ...\ndef setup(mod):\n    mod.component(Lamp)\n    {code}\n"
    )
    assert solve(*load(".G . .g\n. . .\n. . .", mods=[mod])).engine == engine


def test_a_chromate_that_only_a_mod_can_free_is_not_given_up():
    """With stock rules a Silver Chromate in a corner is lost. Here a belt carries it out."""
    board = """
        .S . .s
        .  . .
        .G . .
    """
    assert solve(*load(board)).status is Status.UNSOLVABLE
    belts = board.replace(".S . .s", "K(e)S K(e) .s")
    assert solve(*load(belts, mods=[SHIPPED_MODS / "conveyor"])).actions == 0


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example_levels_solve_to_their_stored_optima(path):
    level, catalogue = read_level(path, [path.parent.parent])
    result = solve(level, catalogue)
    assert result.engine == ("systems" if catalogue.has_code else "compiled")
    with new_session(level, catalogue) as session:
        play_through(session, level.solution)
        assert (result.actions, result.work) == (session.actions, session.work)


def test_random_mods_have_the_optimum_and_the_count_of_plain_search(tmp_path):
    random, solved = Random(14), Counter()
    for number in range(40):
        for level, catalogue in levels(random, tmp_path / f"mod{number}", 2):
            result = solve(level, catalogue, count=True, state_limit=25)
            if result.status is Status.OPTIMAL and result.actions:
                plain = search(ChromentumRules(level, catalogue), count=True)
                assert (result.actions, result.work, result.count) == (
                    len(plain.solution),
                    plain.work,
                    plain.count,
                )
                solved["own Action"] += any(isinstance(each, OwnAction) for each in result.solution)
                solved["own win"] += any(each.win for each in catalogue.rules)
    assert min(solved["own Action"], solved["own win"]) > 0, solved
