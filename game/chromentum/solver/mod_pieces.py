"""The general kernel's tables for the pieces that can appear in a level."""

from typing import Any

from components.chromentum.chromate import Chromate, Controllable
from components.chromentum.circle import Circle
from components.chromentum.level import can_hold
from components.chromentum.pieces import Layer
from components.core.behaviour import TESTS, Trigger
from components.core.catalogue import Catalogue, ComponentType, PieceType, Settings
from components.core.geometry import Facing
from components.core.look import Look
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.ground import ground_of
from game.chromentum.solver.mod_domains import FACINGS, BoardDomains, fits_names
from game.chromentum.solver.mod_program import LAYERS, KernelProgram
from game.mods.footprint import (
    Footprint,
    Reads,
    WritesField,
)
from game.mods.nodes import NeedsSystems, total_footprint, trees_of_action, trees_of_rules

_NOTHING = PieceType("", Layer.TILE, (), "", "", Look(), ())
# A way may depend on these and still be the same wherever the other Chromates are.
_FIXED_ON_A_PATH = Reads.FACING | Reads.HANDEDNESS | Reads.LINKS


def _declared(tree: object) -> Footprint:
    if (footprint := total_footprint(tree)) is None:
        raise NeedsSystems("a word does not say what it reads and changes")
    return footprint


class PieceTables:
    """The pieces that can appear in a level, numbered for the kernel. Piece 0 is nothing."""

    def __init__(self, catalogue: Catalogue, domains: BoardDomains) -> None:
        self._catalogue, self._domains = catalogue, domains
        names = {name for domain in domains.all() for name in domain.pieces}
        self.listed = [_NOTHING, *(piece for piece in catalogue.pieces.values() if piece.name in names)]
        self.numbers = {piece.name: number for number, piece in enumerate(self.listed)}
        self.kinds = list(dict.fromkeys(kind for piece in self.listed for kind in self.kinds_of(piece)))
        behaviours = (each for kind in self.kinds for each in kind.behaviours.values())
        self.footprint = _declared(
            (*behaviours, *map(trees_of_action, domains.actions), *map(trees_of_rules, domains.rules))
        )
        written = [change.component for change in self.footprint.changes if isinstance(change, WritesField)]
        read = [component for component, _ in self.footprint.fields]
        named = [catalogue.component_types[component] for component in read + written]
        self.fields = {
            (kind.name, name): each for kind in self.kinds + named for name, each in kind.fields.items()
        }
        self.field_numbers: dict[object, int] = {key: number for number, key in enumerate(self.fields)}

    def kinds_of(self, piece: PieceType) -> list[ComponentType]:
        return [kind for kind in self._catalogue.component_types.values() if piece.has(kind.cls)]

    def form(self, name: str, facing: Facing) -> int:
        number = self.numbers[name]
        return number * w.FACINGS + FACINGS.index(self.listed[number].canonical(facing))

    def values(self, name: str, settings: Settings = ()) -> list[int]:
        """Every field as a number. One that the piece lacks has its default."""
        built = {
            type(each).__name__: each for each in self.listed[self.numbers[name]].build(Facing(), settings)
        }
        return [
            kind.to_number(getattr(built.get(owner), field, kind.default))
            for (owner, field), kind in self.fields.items()
        ]

    def reactions(self, name: str) -> int:
        triggers = {
            trigger for kind in self.kinds_of(self.listed[self.numbers[name]]) for trigger in kind.behaviours
        }
        return sum(w.REACTS << w.TRIGGERS[Trigger(trigger)] for trigger in triggers if trigger in w.TRIGGERS)

    def paths_are_inert(self) -> bool:
        """Whether going along a path changes nothing, and no way depends on where Chromates are."""
        tests = tuple(kind.behaviours.get(trigger, ()) for kind in self.kinds for trigger in TESTS)
        fires = any(kind.fires_on_paths for kind in self.kinds)
        return not fires and _declared(tests).reads in _FIXED_ON_A_PATH

    def tables(self) -> tuple[dict[str, Any], KernelProgram]:
        program, rules = KernelProgram(self._catalogue, self.numbers, self.field_numbers), self._domains.rules
        entry = [
            [
                program.entry(self.kinds_of(piece), trigger, passing)
                for trigger in list(program.triggers)
                for passing in (False, True)
            ]
            for piece in self.listed
        ]
        actions = list(map(program.action, self._domains.actions))
        ruled = [
            (w.TRIGGERS[Trigger(name)], program.effects(body))
            for each in rules
            for name, body in each.behaviours.items()
        ]
        program.write_judge(rules)
        field = [(program.component(owner), kind.low, kind.high) for (owner, _), kind in self.fields.items()]

        def describe(piece: PieceType) -> tuple[int, ...]:
            coloured = piece.get(Chromate) or piece.get(Circle)
            colour = program.colours[coloured.colour if coloured else None]
            return LAYERS[piece.layer], colour, piece.has(Controllable), piece.turns

        return {
            "form_ground": [
                ground_of(piece, facing) | reactions
                for piece in self.listed
                for reactions in [self.reactions(piece.name)]
                for facing in FACINGS
            ],
            "canonical": [self.form(piece.name, facing) for piece in self.listed for facing in FACINGS],
            "piece": list(map(describe, self.listed)),
            "entry": entry,
            "has": [
                fits_names(piece, names, self._catalogue)
                for piece in self.listed
                for names in program.selectors
            ],
            "can_hold": [
                tile is not _NOTHING and can_hold(tile, piece)
                for tile in self.listed
                for piece in self.listed
            ],
            "template": [self.values(piece.name) for piece in self.listed],
            "field": field,
            "code": program.code,
            "operand": list(program.operands),
            "formula": program.formulas,
            "actions": actions,
            "rules": ruled,
        }, program
