"""A new installation, in which no kernel is compiled yet. That is only pretended."""

import importlib
import json
import pkgutil
import time

import pytest

from game.chromentum.definition import CHROMENTUM
from game.chromentum.solver import kernels, precompile
from game.chromentum.solver.hints import find_hint
from game.chromentum.solver.kernels.compiler import Kernel
from game.chromentum.solver.solving import solve
from game.cli import compile_notice
from game.cli.solve import solve as solve_command
from game.kit.hints import Verdict
from game.storage.paths import SHIPPED_MODS
from tests.boards import load
from tests.game.chromentum.solver.test_hints import OPEN_ROOM

PAIR = "_ _ _ _ _ _\n.g . .G .G . .g\n_ _ _ _ _ _"
WIDE = "\n".join([".G . .S . .S . . .", ". . . .S . . .G .", *[". . . . . . . ."] * 4, ". .s . .s . .s . ."])


class Compiling(Exception):
    pass


@pytest.fixture
def uncompiled(monkeypatch):
    def refuse(kernel):
        raise Compiling

    def pretend():
        monkeypatch.setattr(Kernel, "loaded", False)
        monkeypatch.setattr(Kernel, "cached", False)
        monkeypatch.setattr(Kernel, "load", refuse)

    return pretend


@pytest.mark.parametrize(
    "loaded",
    [
        lambda: load(PAIR),
        lambda: load(".G . .\n. . .\n. . .g", "tilt"),
        lambda: load(".G # .g\n. # .\n. # ."),
        lambda: CHROMENTUM.read(min((SHIPPED_MODS / "sokoban/levels").glob("*1-*.yaml"))),
    ],
    ids=["stock", "tilt", "unsolvable", "modded"],
)
def test_a_small_search_gives_the_same_answer_without_compiling(loaded, uncompiled):
    def answer(result):
        return result.status, result.actions, result.work, result.count, set(result.optima), result.engine

    later = solve(*loaded(), list_optima=1000)
    uncompiled()
    first = solve(*loaded(), list_optima=1000, stand_in=60)
    assert answer(first) == answer(later)
    assert (first.stand_in, later.stand_in) == ("systems", None)


def test_a_hint_at_a_dead_end_needs_no_compiling(uncompiled):
    uncompiled()
    hint = find_hint(*load(OPEN_ROOM), CHROMENTUM.parse_actions("a1-b1 b1-a3 a3:b3"))
    assert (hint.verdict, hint.undo) == (Verdict.DEAD_END, 1)


@pytest.mark.parametrize("limits", [{"stand_in": 0.05}, {"stand_in": 600, "memory_limit": 0.01}])
def test_a_limit_that_the_systems_reach_is_no_answer(uncompiled, limits):
    uncompiled()
    with pytest.raises(Compiling):
        solve(*load(WIDE), **limits)


def test_the_systems_give_way_once_another_process_has_compiled(uncompiled, monkeypatch):
    uncompiled()
    with pytest.raises(Compiling):
        solve(*load(WIDE), stand_in=600, progress=lambda _: monkeypatch.setattr(Kernel, "cached", True))


def test_json_names_the_stand_in_and_a_compile_is_told_on_standard_error(
    uncompiled, tmp_path, capsys, monkeypatch
):
    uncompiled()
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    for name, board in (("pair", PAIR), ("wide", WIDE)):
        (tmp_path / f"{name}.yaml").write_text(f"board: {json.dumps(board)}")
    with pytest.raises(Compiling):
        solve_command([tmp_path / "pair.yaml", tmp_path / "wide.yaml"], as_json=True)
    out, err = capsys.readouterr()
    assert json.loads(out).items() >= {"actions": 2, "engine": "compiled", "stand_in": "systems"}.items()
    assert err == "Compiling the solver, which happens once.\n"


def test_a_long_compile_goes_on_being_told(monkeypatch):
    said = []
    monkeypatch.setattr(compile_notice, "REPEAT_SECONDS", 0.01)
    monkeypatch.setattr(compile_notice, "_say", said.append)
    with compile_notice.compile_notice() as tell:
        for compiling in (False, True, True, False, True):
            tell(compiling)
        deadline = time.monotonic() + 60
        while len(said) < 3 and time.monotonic() < deadline:
            time.sleep(0.01)
    assert [words.split()[0] for words in said[:3]] == ["Compiling", "Still", "Still"]


def test_a_launch_compiles_every_kernel_that_is_missing(uncompiled, monkeypatch):
    modules = pkgutil.iter_modules(kernels.__path__, f"{kernels.__name__}.")
    values = (each for found in modules for each in vars(importlib.import_module(found.name)).values())
    every, compiled = {each for each in values if isinstance(each, Kernel)}, []
    uncompiled()
    monkeypatch.setattr(Kernel, "load", lambda kernel: compiled.append(kernel))
    monkeypatch.setattr(Kernel, "cached", property(lambda kernel: kernel in compiled))
    for name in CHROMENTUM.background_tasks:
        pkgutil.resolve_name(name)(progress=lambda: None)
    assert set(compiled) == every
    precompile.compile_all()
    assert len(compiled) == len(every)
