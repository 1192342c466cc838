"""What must hold on any board. The boards are random but seeded."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from components.chromentum.chromate import Chromate
from components.chromentum.events import Advanced, Struck
from components.chromentum.symmetry import mirror_level, orientations, turn_level
from components.core.faults import IllegalAction
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.replay import level_now, summary
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.paths import legal_actions
from systems.chromentum.rules import new_session
from systems.chromentum.world import Motion
from systems.core import limits
from tests.boards import load

STOCK = [*"." * 14, *"~" * 6, *"LF7J^>v<#_", "~L", "~F", "~7", "~J", ".1", "~1"]
MODDED = ["O(e)", "O(s)", "K", "K(w)", "Y", "B", "D", "P(colour=gold)", "P", "C", "C(crossings=2)", "U"]
LINKED = ["Q(link=p)", "H(link=p)", "H(link=p)"]
YAML_MODS = [folder for folder in sorted(SHIPPED_MODS.iterdir()) if folder.name in {
    "one-way", "conveyor", "gold-only", "booster", "paint", "crumbling", "pit", "pressure-plate", "teleporter"
}]  # fmt: skip


def random_cell(rng, tiles):
    tile = rng.choice(tiles)
    if tile == "_":
        return tile
    marks = rng.choices(["", "G", "S"], [6, 1.5, 2.5])[0]
    extras = ["", "|n", "|e", "|s", "|w"]
    if tile not in "^>v<":
        marks += rng.choices(["", "s", "g"], [12, 1, 0.3])[0]
        extras.append("x")
    return tile + marks + rng.choices(extras, [40] + [1] * (len(extras) - 1))[0]


def random_game(seed, tiles=STOCK, mods=()):
    """A level, with some legal Actions as its solution."""
    rng = random.Random(seed)
    width, height = rng.randint(3, 6), rng.randint(3, 6)
    rows = [[random_cell(rng, tiles) for _ in range(width)] for _ in range(height)]
    rows[0][0], rows[1][1] = ".s", ".G"
    board = "\n".join(" ".join(row) for row in rows)
    level, catalogue = load(board, rng.choice(["move, shoot", "shoot", "tilt"]), mods)
    actions = []
    with new_session(level, catalogue) as session:
        session.settle()
        while len(actions) < 6 and session.outcome == "playing" and (legal := legal_actions(session.world)):
            action = rng.choice(legal)
            try:
                session.play(action)
            except IllegalAction:
                break
            actions.append(action)
    return replace(level, solution=tuple(actions)), catalogue


def finished(level, catalogue):
    session = new_session(level, catalogue)
    session.settle()
    for action in level.solution:
        session.play(action)
    return session


def colours(session):
    return Counter(chromate.colour for _, chromate in session.world.query(Chromate))


@pytest.fixture(autouse=True)
def short_loops(monkeypatch):
    monkeypatch.setattr(limits, "TICK_LIMIT", 300)


def test_chromates_are_conserved_and_never_share_a_tile():
    seen = Counter()
    for seed in range(120):
        level, catalogue = random_game(seed)
        with new_session(level, catalogue) as session:
            expected = colours(session)
            for action in (None, *level.solution):
                if action:
                    session.start(action)
                while session.resolving:
                    session.tick()
                    places = [at for _, at, _ in session.world.placed(Chromate)]
                    assert colours(session) == expected, seed
                    assert len(set(places)) == len(places), seed
                seen.update(map(type, session.events()))
    assert seen[Advanced] > 500
    assert seen[Struck] > 100


@pytest.mark.parametrize("modded", [False, True])
def test_undo_restores_the_world_exactly(modded):
    def everything(session):
        world = session.world
        entities = {e: set(world.components(e)) for e in range(1, 400) if world.components(e)}
        return (
            entities,
            {k: dict(v) for k, v in world.layers.items() if v},
            world.digest,
            session.actions,
            session.work,
            session.outcome,
        )

    undone = 0
    for seed in range(60):
        tiles = [*STOCK, *MODDED, *LINKED, "T(link=t)"] if modded else STOCK
        level, catalogue = random_game(seed, tiles, YAML_MODS if modded else ())
        with new_session(level, catalogue) as session:
            session.settle()
            before = []
            for action in level.solution:
                state = everything(session)
                # First taken back while it still rolls.
                session.start(action)
                session.tick()
                if session.actions > len(before):
                    session.undo()
                assert everything(session) == state, seed
                session.play(action)
                before += [state] * (session.actions > len(before))
            end = session.world.state(), session.outcome
            for state in reversed(before):
                assert session.undo()
                assert everything(session) == state, seed
                undone += 1
            assert not session.undo()
            while session.redo():
                session.settle()
            assert (session.world.state(), session.outcome) == end, seed
    assert undone > 100


@pytest.mark.parametrize("modded", [False, True])
def test_the_order_in_which_entities_are_made_changes_nothing(modded, monkeypatch):
    for seed in range(60):
        tiles = [*STOCK, *MODDED, *LINKED, "T(link=t)"] if modded else STOCK
        level, catalogue = random_game(seed, tiles, YAML_MODS if modded else ())
        expected = finished(level, catalogue)
        cells = list(level.cells())
        random.Random(seed).shuffle(cells)
        with monkeypatch.context() as patch:
            patch.setattr(type(level), "cells", lambda _, cells=cells: iter(cells))
            shuffled = finished(level, catalogue)
        assert summary(shuffled) == summary(expected), seed
        assert shuffled.world.state() == expected.world.state(), seed


class Priority(tuple):
    """Notes each comparison that the heading had to settle."""

    dead_heats = 0

    def __gt__(self, other):
        Priority.dead_heats += self[0] == other[0] and self[1] != other[1]
        return tuple(self) > tuple(other)


def test_without_a_dead_heat_the_eight_turns_and_mirrors_agree(monkeypatch):
    monkeypatch.setattr(Motion, "priority", property(lambda m: Priority((m.momentum, -m.heading))))
    compared = 0
    for seed in range(70):
        Priority.dead_heats = 0
        level, catalogue = random_game(seed)
        session = finished(level, catalogue)
        if Priority.dead_heats or session.outcome == "endless":
            continue
        compared += 1
        ends = orientations(level_now(level, session.world), catalogue)
        for turned, end in zip(orientations(level, catalogue), ends, strict=True):
            other = finished(turned, catalogue)
            assert level_now(turned, other.world).rows == end.rows, seed
            assert (other.outcome, other.actions, other.work) == (
                session.outcome,
                session.actions,
                session.work,
            )
    assert compared > 40


def test_four_turns_two_mirrors_or_a_save_give_the_level_back():
    for seed in range(30):
        level, catalogue = random_game(seed, [*STOCK, *MODDED, *LINKED], YAML_MODS)
        turned = level
        for _ in range(4):
            turned = turn_level(turned, catalogue)
        assert turned == level
        assert mirror_level(mirror_level(level, catalogue), catalogue) == level
        reread = parse_level(format_level(level, catalogue)).level
        assert replace(reread, mods=()) == level
