"""Compiling a level with YAML mods into the tables of the general kernel."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from components import behaviour as ir
from components.catalogue import Catalogue, ComponentType, PieceType, Settings
from components.geometry import Facing, Position
from components.level import MAX_SIZE, Level, Placement, can_hold
from components.stock import Chromate, Circle, Controllable, Layer
from game.solver.budget import Budget
from game.solver.kernels import mod_expand
from game.solver.kernels import mod_world as w
from game.solver.kernels.ground import ELEVATION_SHIFT, ground_of
from game.solver.kernels.store import Rows
from game.solver.mod_domains import FACINGS, SCENERY, Domain, Domains
from game.solver.mod_program import LAYERS, Program
from game.solver.rules import Rules

_NOTHING = PieceType("", Layer.TILE, (), "", "", None, ())  # type: ignore[arg-type]
_DEPENDS_ON_PLACES = (ir.Occupied, ir.HoldsBeside, ir.HoldsLinked)


def _tile(position: Position) -> int:
    return (position.y + w.MARGIN) * w.ROW + position.x + w.MARGIN


class _Pieces:
    """The tables for the pieces that can appear in a level. Piece 0 is nothing."""

    def __init__(self, catalogue: Catalogue, names: set[str]) -> None:
        self._catalogue = catalogue
        self.listed = [_NOTHING, *(piece for piece in catalogue.pieces.values() if piece.name in names)]
        self.numbers = {piece.name: number for number, piece in enumerate(self.listed)}
        self.kinds = list(dict.fromkeys(kind for piece in self.listed for kind in self.kinds_of(piece)))
        nodes = ir.walk(tuple(effects for kind in self.kinds for effects in kind.behaviours.values()))
        named = [catalogue.component_types[node.component] for node in nodes if isinstance(node, ir.FieldOf)]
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
        return sum(w.REACTS << w.TRIGGERS[ir.Trigger(trigger)] for trigger in triggers)

    def paths_are_inert(self) -> bool:
        """Whether going along a path changes nothing, and no way depends on where Chromates are."""
        tests = tuple(kind.behaviours.get(trigger, ()) for kind in self.kinds for trigger in ir.TESTS)
        fires = any(kind.fires_on_paths for kind in self.kinds)
        return not fires and not any(isinstance(node, _DEPENDS_ON_PLACES) for node in ir.walk(tests))

    def tables(self) -> tuple[dict[str, Any], Program]:
        pieces = self._catalogue.pieces
        # A piece that is named but can never appear, as in `become` on a layer that stays empty, is nothing.
        numbers = dict.fromkeys(pieces, 0) | self.numbers
        program = Program(numbers, {name: piece.layer for name, piece in pieces.items()}, self.field_numbers)
        entry = [
            [
                program.entry(self.kinds_of(piece), trigger, passing)
                for trigger in w.TRIGGERS
                for passing in (False, True)
            ]
            for piece in self.listed
        ]
        field = [(program.components[owner], kind.low, kind.high) for (owner, _), kind in self.fields.items()]
        component_types = [self._catalogue.component_types[str(name)] for name in program.components]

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
            "has": [piece.has(kind.cls) for piece in self.listed for kind in component_types],
            "can_hold": [
                tile is not _NOTHING and can_hold(tile, piece)
                for tile in self.listed
                for piece in self.listed
            ],
            "template": [self.values(piece.name) for piece in self.listed],
            "field": field,
            "code": program.code,
            "operand": list(program.operands),
        }, program


class _Layout:
    """Which words of the kernel's memory a key holds, and in which of its bits."""

    def __init__(self, pieces: _Pieces) -> None:
        self._pieces = pieces
        self.parts: list[tuple[int, ...]] = []
        self.choices: list[int] = []
        self.bits = 0

    def add_choice(self, address: int, values: Sequence[int]) -> None:
        self._add(address, len(values) - 1, 0, len(self.choices))
        self.choices += values

    def add_piece(self, entity: int, domain: Domain, placed: Iterable[Placement], empties: bool) -> None:
        """For a Chromate, which is entity 0, even the parts that take no bits are listed, to be unpacked."""
        pieces = self._pieces
        forms = [0] * empties + sorted(pieces.form(*form) for form in domain.forms)
        if len(forms) > 1 or not entity:
            self.add_choice(w.FORM + entity, forms or [0])
        starts = [pieces.values(each.piece, each.settings) for each in placed]
        starts += map(pieces.values, [*domain.made, *[""] * (empties or not starts)])
        for number, (key, kind) in enumerate(pieces.fields.items()):
            seen = (kind.low, kind.high) if key in domain.written else [values[number] for values in starts]
            if min(seen) < max(seen) or not entity:
                self._add(w.FIELDS + number * w.ENTITIES + entity, max(seen) - min(seen), min(seen), -1)

    def _add(self, address: int, largest: int, least: int, first_choice: int) -> None:
        self.parts.append((address, self.bits, largest.bit_length(), least, first_choice))
        self.bits += largest.bit_length()


class ModdedRules(Rules):
    batch = 2048

    def __init__(self, level: Level, catalogue: Catalogue, budget: Budget) -> None:
        budget.load(mod_expand.expand)
        domains = Domains(level, catalogue)
        pieces = _Pieces(catalogue, {name for domain in domains.all() for name in domain.pieces})
        tables, program = pieces.tables()
        self._world = world = w.WORLD.new()
        world["pieces"], world["components"] = len(pieces.listed), len(program.components)
        world["field_count"], world["round"] = len(pieces.fields), 1
        for kind in level.actions:
            world[f"can_{kind}"] = True
        self._describe_board(level, domains, pieces)
        tables |= self._lay_out_key(level, domains, pieces)
        self._tables = {name: np.array(rows, np.int64) for name, rows in tables.items()}
        self._memory = self._starting_memory(level, pieces)
        self._depth = program.depth
        self._can_prune = pieces.paths_are_inert()
        self.lane = self.new_lane()
        self._opening = super().opening()  # only a new lane holds the level as it starts

    def opening(self) -> Rows:
        return self._opening.copy()

    def new_lane(self) -> Any:
        """A world of the thread's own, and the arrays that it points to."""
        size = len(self._memory)
        arrays = {name: np.zeros(size, np.int64) for name in ("before", "checkpoint", "stamp", "journal")}
        arrays["memory"] = self._memory.copy()
        arrays["signals"] = np.empty((w.SIGNAL_ROWS, 2), np.int32)
        arrays["scope"] = np.zeros((2 * self._depth + 2, 2), np.int64)
        world = self._world.copy()
        for name, array in (self._tables | arrays).items():
            world[name] = array.ctypes.data
        return world, arrays

    def expand(
        self, lane: Any, nodes: Rows, first: int, last: int, out: Rows, room: int
    ) -> tuple[int, int, int]:
        return mod_expand.expand(lane[0], nodes, first, last, out, room)

    def set_pruning(self, pruned: bool) -> None:
        self._world["pruned"] = self.lane[0]["pruned"] = pruned and self._can_prune

    def position(self, cell: int) -> Position:
        y, x = divmod(cell, w.ROW)
        return Position(x - w.MARGIN, y - w.MARGIN)

    def _describe_board(self, level: Level, domains: Domains, pieces: _Pieces) -> None:
        world = self._world
        reactions = {piece.name: pieces.reactions(piece.name) for piece in pieces.listed}
        linked, sites = defaultdict(list), defaultdict(list)
        for number, (position, cell) in enumerate(level.cells(), 1):
            tile, layers = _tile(position), domains.of(cell)
            world["number"][tile], world["numbered"][number] = number, tile
            world["elevation"][tile] = cell.elevation << ELEVATION_SHIFT
            world["by_circles"] |= cell.circle is not None
            if cell.link is not None:
                linked[cell.link].append(tile)
            if layers[Layer.CIRCLE].forms:
                sites[w.CIRCLE_SITES].append(tile)
            possible = {
                reactions[name] for domain in (*layers.values(), domains.chromates) for name in domain.pieces
            }
            for trigger in (w.LEVEL_STARTS, w.TICK, w.ACTION_ENDS):
                if any(each & w.REACTS << trigger for each in possible):
                    sites[trigger].append(tile)
        world["reacting"] = np.bitwise_or.reduce(list(reactions.values()))
        for row, tiles in sites.items():
            world["site_count"][row], world["sites"][row, : len(tiles)] = len(tiles), tiles
        for tiles in linked.values():
            if len(tiles) > 1:
                world["first_link"][tiles], world["next_link"][tiles] = tiles[0], np.roll(tiles, -1)

    def _lay_out_key(self, level: Level, domains: Domains, pieces: _Pieces) -> dict[str, Any]:
        world, layout = self._world, _Layout(pieces)
        for position, cell in level.cells():
            for layer, domain in domains.of(cell).items():
                if domain.size > 1:
                    placed = filter(None, [cell.on(layer)])
                    layout.add_piece(
                        LAYERS[layer] * w.TILES + _tile(position), domain, placed, domain.empties
                    )
        world["scenery_parts"], world["first_ball_bit"] = len(layout.parts), layout.bits
        chromates = [cell.chromate for _, cell in level.cells() if cell.chromate]
        tiles, layout.bits = level.width * level.height, 0
        if not domains.spawns_chromates:
            layout.add_choice(w.PLACE, world["numbered"][: tiles + 1].tolist())
        layout.add_piece(0, domains.chromates, chromates, empties=domains.spawns_chromates)
        world["record_a_tile"] = domains.spawns_chromates
        world["most_balls"] = tiles if domains.spawns_chromates else len(chromates)
        world["ball_parts"], world["ball_bits"] = len(layout.parts) - world["scenery_parts"], layout.bits
        self.words = world["key_words"] = (
            int(world["first_ball_bit"] + world["most_balls"] * layout.bits) // 64 + 1
        )
        # Each Chromate can Move to every empty tile, and there are most such pairs when half are empty.
        movers = min(int(world["most_balls"]), tiles // 2 + MAX_SIZE)
        self.most_children = 4 + movers * (tiles - movers + 2 * MAX_SIZE)
        return {"parts": layout.parts, "choices": layout.choices}

    def _starting_memory(self, level: Level, pieces: _Pieces) -> Rows:
        memory = np.zeros(w.FIELDS + len(pieces.fields) * w.ENTITIES, np.int64)
        fields = memory[w.FIELDS :].reshape(-1, w.ENTITIES)
        fields.T[:] = pieces.values("")
        for position, cell in level.cells():
            tile = _tile(position)
            memory[w.GROUND + tile] = self._world["elevation"][tile]
            for layer in Layer:
                if placed := cell.on(layer):
                    form = pieces.form(placed.piece, placed.facing)
                    if layer in SCENERY:
                        entity = LAYERS[layer] * w.TILES + tile
                        memory[w.GROUND + tile] |= self._tables["form_ground"][form]
                    else:
                        entity = w.FIRST_BALL + int(self._world["pool"])
                        memory[w.PLACE + entity], memory[w.OCCUPANT + tile] = tile, entity
                        self._world["pool"] += 1
                    memory[w.FORM + entity] = form
                    fields[:, entity] = pieces.values(placed.piece, placed.settings)
        return memory
