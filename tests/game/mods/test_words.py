"""Words as declarations: what is refused, what the solver makes of a new one, and that none of them lies."""

from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules
from random import Random
from types import ModuleType

import pytest

from components.core.behaviour import Trigger
from components.core.common import Outcome
from components.core.faults import Fault, IllegalAction
from components.core.geometry import Direction
from components.elarel.level import Map, MapCell, Terminal
from components.elarel.moves import MapMove
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.solver.results import Status
from game.chromentum.solver.solving import solve
from game.chromentum.words import WORDING
from game.chromentum.words.chromates import ClearCondition
from game.chromentum.words.rolling import RollEffect, StopEffect, TurnEffect
from game.elarel.dialect import elarel_catalogue, elarel_dialect
from game.mods.footprint import (
    Change,
    Footprint,
    MovesSubject,
    PacesSubject,
    Reads,
    RemovesPiece,
    SteersSubject,
    TurnsPiece,
)
from game.mods.grammar import Bearing
from game.mods.nodes import Condition, EffectNode
from game.mods.syntax import NOTHING, Syntax
from game.mods.vocabulary import gather
from game.mods.words.directions import HeadingCondition
from game.mods.words.fields import SetEffect
from game.mods.words.movement import TeleportEffect
from game.mods.words.outcomes import LoseEffect
from game.mods.words.pieces import BecomeEffect, RemoveEffect, RotateEffect, SpawnEffect
from game.mods.words.places import BesideEffect, LinkedCondition, OccupiedCondition
from game.mods.words.signals import SignalEffect
from systems.chromentum.paths import legal_actions
from systems.chromentum.rules import new_session as chromentum_session
from systems.elarel.rules import new_session
from tests.boards import load, played, write_mod
from tests.game.chromentum.solver.random_mods import random_modded_level, write_random_mod
from tests.game.elarel.test_walk_search import wander
from tests.game.mods.footprint_audit import FalseFootprint, FootprintAudit
from tests.game.mods.random_behaviours import MOST_MODS, Palette, every_word, write_random_behaviours

ELAREL_MADE = ("chest", "blackball", "pushblock", "ice", "conveyor-belt", "piece-A", "piece-D", "piece-E")
ELAREL_PALETTE = Palette(
    game=elarel_dialect,
    pieces={
        "A": {"layer": "ground", "glyph": "a"},
        "B": {"parent": "ice", "glyph": "="},
        "C": {"parent": "conveyor-belt", "glyph": "t"},
        "D": {"layer": "board", "glyph": "N"},
        "E": {"parent": "pushblock", "glyph": "%"},
    },
    staying="",
    spawned=ELAREL_MADE,
    made=ELAREL_MADE,
    scenery_components=("Ice", "A", "D"),
    mover_components=("Player", "E"),
)


def random_map(random):
    def cell():
        return MapCell(
            random.choice(["N", "%", "p", *[""] * 12]), random.choice(["a", "a", "=", "t", "", ""])
        )

    rows = [[cell() for _ in range(5)] for _ in range(4)]
    rows[2][2], rows[0][0], rows[0][4] = MapCell("@"), MapCell("H"), MapCell("c")
    level = Map(tuple(map(tuple, rows)))
    terminals = [Terminal(at, False) for at, each in level.cells() if each.ground]
    return Map(level.rows, (tuple(random.sample(terminals, len(terminals) // 2)),))


def assert_undo_leaves_no_trace(level, catalogue, random):
    """One session tries each move and takes it back. The other plays only those that are safe."""
    played_safely = 0
    with new_session(level, catalogue) as session, new_session(level, catalogue) as plain:
        session.settle()
        plain.settle()
        for _ in range(12 * (session.outcome is Outcome.PLAYING)):
            move, before, depth = random.choice(list(MapMove)), session.world.state(), session.actions
            session.play(move)
            safe = session.outcome is Outcome.PLAYING
            if session.actions > depth:
                session.undo()
            assert session.world.state() == before
            if safe:
                session.play(move)
                plain.play(move)
                played_safely += 1
            assert (session.outcome, session.world.state()) == (plain.outcome, plain.world.state())
    return played_safely


@pytest.mark.parametrize(("table", "name"), every_word(elarel_dialect))
def test_a_word_of_elarel_keeps_its_footprint_and_equals_plain_play(table, name, tmp_path, monkeypatch):
    audit, random, moves = FootprintAudit(monkeypatch), Random(f"{table} {name}"), 0
    word = getattr(elarel_dialect(), table)[name]
    for number in range(MOST_MODS):
        mod = write_random_behaviours(
            random, tmp_path / f"mod{number}", ELAREL_PALETTE, featured=(table, name)
        )
        level, catalogue = random_map(random), elarel_catalogue(given=[mod])
        moves += assert_undo_leaves_no_trace(level, catalogue, random)
        if table == "effects" and not number:
            wander(level, catalogue, name, 20)
        if moves > 12 and not audit.gaps(word):
            return
    pytest.fail(f"the random mods do not cover the word: {moves} moves, lacking {audit.gaps(word)}")


def test_a_word_that_has_not_done_all_that_it_can_has_gaps(tmp_path, monkeypatch):
    audit, dialect = FootprintAudit(monkeypatch), chromentum_dialect()
    played(
        ".G Z . .s .S", "a2:b2", mods=[mod_with(tmp_path, "[stop, turn: left, {if: occupied, else: lose}]")]
    )
    gaps = [audit.gaps(dialect.effects[name]) for name in ("stop", "turn", "lose")]
    assert gaps == [set(), {SteersSubject}, {"run"}]
    assert audit.gaps(dialect.conditions["occupied"]) == {False}


LIES = {
    BecomeEffect: Footprint(),
    SpawnEffect: Footprint(reads=Reads.OCCUPANTS),
    RemoveEffect: Footprint((RemovesPiece("circle"),)),
    RotateEffect: Footprint((TurnsPiece("extra"),)),
    SetEffect: Footprint(),
    TeleportEffect: Footprint((MovesSubject(),)),
    SignalEffect: Footprint(reads=Reads.LINKS),
    LoseEffect: Footprint(),
    StopEffect: Footprint(),
    RollEffect: Footprint((PacesSubject(),)),
    TurnEffect: Footprint((PacesSubject(),)),
    BesideEffect: Footprint(reads=Reads.OCCUPANTS),
    OccupiedCondition: Footprint(),
    ClearCondition: Footprint(),
    LinkedCondition: Footprint(reads=Reads.OCCUPANTS, elsewhere=True),
}


@pytest.mark.parametrize("liar", LIES, ids=lambda liar: liar.__name__)
def test_the_random_mods_catch_a_false_footprint(liar, tmp_path, monkeypatch):
    write_random_mod(Random(0), tmp_path / "honest")  # what it learns of the footprints is kept
    monkeypatch.setattr(liar, "footprint", lambda self: LIES[liar])
    FootprintAudit(monkeypatch)
    with pytest.raises(FalseFootprint, match=f"^({liar.__name__}|AlongEffect)"):
        play_random_mods(tmp_path, liar)


def test_the_random_mods_catch_a_facing_that_is_read_in_secret(tmp_path, monkeypatch):
    monkeypatch.setattr(Bearing, "footprint", lambda self: Footprint())
    FootprintAudit(monkeypatch)
    with pytest.raises(FalseFootprint, match=r"FACING|HANDEDNESS"):
        play_random_mods(tmp_path, HeadingCondition)


def play_random_mods(folder, node):
    random, featured = (
        Random(1),
        ("conditions" if issubclass(node, Condition) else "effects", node.syntax.name),
    )
    for number in range(MOST_MODS):
        mod = write_random_mod(random, folder / f"mod{number}", featured)
        for _ in range(3):
            with chromentum_session(*random_modded_level(random, mod)) as session:
                session.settle()
                for action in legal_actions(session.world) if session.outcome is Outcome.PLAYING else ():
                    with suppress(IllegalAction), session.preview(action):
                        pass


class HopEffect(EffectNode):
    """A word that declares only its syntax and meaning: the subject is put two tiles east."""

    syntax = Syntax("hop", "Put it two tiles east.", ("hop",), NOTHING, bare=True)

    @classmethod
    def parse(cls, scope, node):
        return cls()

    @staticmethod
    def sample(sampler):
        return None

    def apply(self, interpreter, firing):
        if firing.subject is not None:
            interpreter.teleport(firing.subject, firing.here.step(Direction.EAST, 2))


def moves(self):
    return Footprint((MovesSubject(),))


def teleports(self, code, then):
    return code.emit("TELEPORT", then, a=code.bearing(1, "FROM_NORTH"), b=code.operand("CONSTANT", 2, 1))


def family(*bases, **parts):
    """A module that declares one word."""
    module = ModuleType(__name__)
    module.Declared = type("Declared", bases, {"__module__": __name__, "syntax": HopEffect.syntax, **parts})
    return module


def mod_with(folder, behaviour):
    text = f"""
        components: {{Odd: {{when_entered: {behaviour}}}}}
        pieces: {{odd: {{parent: floor, glyph: Z, components: [Odd]}}}}
    """
    return write_mod(folder, text)


# Only a hop takes the Silver Chromate over the gap, so pruning by reach would call this unsolvable.
GAP = ".G . .S Z _ .s"
NEW_WORDS = {
    "nothing": (family(HopEffect), "systems"),
    "no instruction": (family(HopEffect, footprint=moves), "systems"),
    "no footprint": (family(HopEffect, instruction=teleports), "systems"),
    "a change of a new kind": (
        family(HopEffect, footprint=lambda self: Footprint((Change(),)), instruction=teleports),
        "systems",
    ),
    "only what its parent declares": (family(StopEffect, apply=HopEffect.apply), "systems"),
    "everything": (family(HopEffect, footprint=moves, instruction=teleports), "compiled"),
}


@pytest.mark.parametrize("declares", NEW_WORDS)
def test_a_new_word_gets_the_true_optimum_whatever_it_leaves_out(declares, tmp_path, monkeypatch):
    module, engine = NEW_WORDS[declares]
    monkeypatch.setitem(chromentum_dialect().effects, "hop", gather([module], WORDING).effects["hop"])
    mod = mod_with(tmp_path, "hop")
    result = solve(*load(GAP, mods=[mod]))
    assert (result.status, result.actions, result.work, result.engine) == (Status.OPTIMAL, 1, 1, engine)
    # A level in which the piece cannot appear has no need of the systems.
    assert solve(*load(GAP.replace("Z", "."), mods=[mod])).engine == "compiled"


def test_the_gap_cannot_be_crossed_without_the_word(tmp_path):
    assert solve(*load(GAP, mods=[mod_with(tmp_path, "stop")])).status is Status.UNSOLVABLE


def test_a_condition_that_declares_nothing_is_searched_by_the_systems(tmp_path, monkeypatch):
    module = family(
        Condition, parse=vars(HopEffect)["parse"], sample=vars(HopEffect)["sample"], holds=lambda *_: True
    )
    monkeypatch.setitem(chromentum_dialect().conditions, "hop", gather([module], WORDING).conditions["hop"])
    mod = mod_with(tmp_path, "[{if: hop, then: {teleport: {towards: onward, distance: 2}}}]")
    level, catalogue = load(GAP, mods=[mod])
    result = solve(level, catalogue)
    assert (result.actions, result.engine) == (1, "systems")
    assert (catalogue.pieces["odd"].turns, catalogue.pieces["odd"].handed) == (True, True)


@pytest.mark.parametrize(
    ("modules", "cause"),
    [
        ([family(EffectNode)], "needs parse, sample, apply"),
        ([family(Condition, parse=print, sample=print)], "needs holds"),
        ([family(parse=print, sample=print)], "is neither a condition nor an effect"),
        ([family(HopEffect), family(HopEffect)], "is declared twice"),
        ([family(HopEffect, parse=lambda cls, scope, node: cls())], "needs @classmethod .* on its parse"),
        ([family(HopEffect, syntax=replace(HopEffect.syntax, examples="hop"))], "needs a tuple"),
        ([family(HopEffect, syntax=replace(HopEffect.syntax, examples=()))], "needs a tuple"),
        ([family(HopEffect, syntax=replace(HopEffect.syntax, meaning="$ball"))], r"uses \$ball, .*: tile, "),
    ],
)
def test_an_incomplete_declaration_is_refused(modules, cause):
    with pytest.raises(TypeError, match=f"the word 'hop' {cause}"):
        gather(modules, WORDING)


@pytest.mark.parametrize(
    ("package", "listed"),
    [
        ("game.mods.words", "SHARED_FAMILIES"),
        ("game.chromentum.words", "FAMILIES"),
        ("game.elarel.words", "FAMILIES"),
    ],
)
def test_every_file_of_words_is_listed_as_a_family(package, listed):
    words = import_module(package)
    files = {each.name for each in iter_modules(words.__path__, f"{package}.")}
    unlisted = files - {each.__name__ for each in getattr(words, listed)}
    assert not unlisted, f"no mod can use their words until they are in {package}.{listed}"


def test_a_word_may_keep_to_some_triggers(tmp_path, monkeypatch):
    syntax = replace(HopEffect.syntax, triggers=frozenset({Trigger.RESTED}))
    word = gather([family(HopEffect, syntax=syntax)], WORDING).effects["hop"]
    monkeypatch.setitem(chromentum_dialect().effects, "hop", word)
    with pytest.raises(Fault, match="'hop' works only under when_rested"):
        load(GAP, mods=[mod_with(tmp_path, "hop")])
