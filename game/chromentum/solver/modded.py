"""Compiling a level with YAML mods into the tables of the general kernel."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

import numpy as np

from components.chromentum.actions import Action, OwnAction
from components.chromentum.level import MAX_ELEVATION, STOCK_ACTIONS, Level, Placement, can_hold
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Slope
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.engine import SearchEngine, most_children
from game.chromentum.solver.kernels import mod_expand, mod_memo, mod_tilt, store
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.ground import ELEVATION_SHIFT
from game.chromentum.solver.kernels.store import MAX_TICKS, Rows
from game.chromentum.solver.mod_domains import SCENERY, BoardDomains, PlaceDomain, fits_names
from game.chromentum.solver.mod_pieces import PieceTables
from game.chromentum.solver.mod_program import LAYERS, KernelProgram
from game.chromentum.solver.mod_prospects import Prospects, step_prospects
from game.chromentum.solver.mod_rolling_prospects import rolling_prospects
from game.mods.nodes import NeedsSystems
from systems.chromentum.notation import written_form
from systems.core import limits

# About the most effort that the systems count for one unit of the kernel's.
_DEAREST = 32


def _tile(position: Position) -> int:
    return (position.y + w.MARGIN) * w.ROW + position.x + w.MARGIN


def _selector_tables(
    level: Level, catalogue: Catalogue, domains: BoardDomains, program: KernelProgram
) -> dict[str, Any]:
    """For each selector, the places that could ever hold a piece that fits it."""
    selectors: list[tuple[int, int, bool]] = []
    places: list[int] = []
    for names in program.selectors:
        fitting = {name for name, piece in catalogue.pieces.items() if fits_names(piece, names, catalogue)}
        first = len(places)
        places += (
            LAYERS[layer] * w.TILES + _tile(position)
            for position, cell in level.cells()
            for layer, domain in domains.of(cell).items()
            if domain.pieces & fitting
        )
        selectors.append((first, len(places), bool(domains.chromates.pieces & fitting)))
    return {"selectors": selectors, "places": places}


class _KeyLayout:
    """The layout of a key: which words of the kernel's memory it holds, and in which of its bits."""

    def __init__(self, pieces: PieceTables) -> None:
        self._pieces = pieces
        self.parts: list[tuple[int, ...]] = []
        self.choices: list[int] = []
        self.bits = 0

    def add_choice(self, address: int, values: Sequence[int]) -> None:
        self._add(address, len(values) - 1, 0, len(self.choices))
        self.choices += values

    def add_number(self, address: int, low: int, high: int) -> None:
        self._add(address, high - low, low, -1)

    def add_piece(self, entity: int, domain: PlaceDomain, placed: Iterable[Placement], empties: bool) -> None:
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


class ModdedEngine(SearchEngine):
    """A level on the general kernel. Making one raises `NeedsSystems` if the kernel cannot run some word."""

    batch = children_alone = 8192

    def __init__(self, level: Level, catalogue: Catalogue, budget: Budget) -> None:
        domains = BoardDomains(level, catalogue)
        pieces = PieceTables(catalogue, domains)
        tables, program = pieces.tables()
        if len(program.variables) > w.MOST_VARIABLES:
            raise NeedsSystems("there are too many variables")
        self._actions = [
            OwnAction(kind.name, form=written_form(kind, level.actions), title=kind.title)
            for kind in domains.actions
        ]
        kinds = catalogue.variables.fields if catalogue.variables else {}
        self._variables = [kinds[name] for name in program.variables]
        tables["variable"] = [(kind.low, kind.high) for kind in self._variables]
        tables |= _selector_tables(level, catalogue, domains, program)
        budget.load(mod_expand.expand)
        self._world = world = w.WORLD.new()
        world["pieces"], world["components"] = len(pieces.listed), len(program.selectors)
        world["field_count"], world["round"] = len(pieces.fields), 1
        world["entry_columns"], world["judge"] = len(tables["entry"][0]), program.judge
        world["action_count"], world["rule_count"] = len(self._actions), len(tables["rules"])
        world["ruled"] = sum({w.REACTS << trigger for trigger, _ in tables["rules"]})
        for kind in level.actions & STOCK_ACTIONS:
            world[f"can_{kind}"] = True
        self._set_limits()
        self._describe_board(level, domains, pieces)
        tables |= self._lay_out_key(level, domains, pieces)
        self._tables = {name: np.array(rows, np.int64) for name, rows in tables.items()}
        self._memory = self._starting_memory(level, pieces)
        self._depth = program.depth
        self.most_children = most_children(level, int(world["most_balls"]), catalogue)
        small = (
            world["first_ball_bit"] <= mod_memo.MOST_SCENERY_BITS and world["ball_bits"] <= mod_memo.MOST_BITS
        )
        # A Tilt asks about every Chromate.
        world["memoises"] = small and not domains.spawns_chromates and not world["can_tilt"]
        world["memo_size"] = mod_memo.FIRST_FREE_NODE
        world["is_still"] = not (
            world["judge"] or world["ruled"] & (w.REACTS << w.TICK | w.REACTS << w.ACTION_ENDS)
        )
        # Groups share nothing but the board's tiles.
        world["tilts_in_groups"] = (
            small
            and world["can_tilt"]
            and world["is_still"]
            and world["most_balls"] <= mod_tilt.MOST_CHROMATES
            and not (domains.spawns_chromates or domains.written_variables)
        )
        if world["tilts_in_groups"]:
            self._mark_watched_tiles(level, catalogue, domains)
        self._tables["ways"] = np.zeros(w.TILES, np.int64)
        world["paths_are_inert"] = pieces.paths_are_inert()
        self._tables["prospects"] = np.zeros((len(pieces.listed), w.TILES), np.int64)
        if prospects := rolling_prospects(
            level, catalogue, domains, pieces.footprint.changes
        ) or step_prospects(level, catalogue, domains, pieces.footprint.changes):
            self._set_prospects(prospects, pieces)
        self.lane = self.new_lane()
        self._opening = super().opening()  # only a new lane holds the level as it starts
        if len(self._opening):
            self._world["usual_scenery"] = self.lane[0]["usual_scenery"] = self._opening[0, 0]

    def opening(self) -> Rows:
        return self._opening.copy()

    def new_lane(self) -> Any:
        """A world of the thread's own, and the arrays that it points to."""
        size = len(self._memory)
        arrays: dict[str, Any] = {
            name: np.zeros(size, np.int64) for name in ("before", "checkpoint", "stamp", "journal")
        }
        arrays["memory"] = self._memory.copy()
        arrays["waiting"] = np.empty((w.WAITING_ROWS, 7), np.int64)
        arrays["scope"] = np.zeros((2 * self._depth + 2, 8), np.int64)
        arrays["listed"] = np.empty((2 * self._depth + 2, w.ENTITIES), np.int64)
        world = self._world.copy()
        if world["memoises"]:
            arrays["memo"] = np.zeros(mod_memo.MEMO_ROOM, np.int64)
            arrays["edges"] = np.zeros((mod_memo.EDGE_ROWS, 3), np.int64)
        if world["tilts_in_groups"]:
            arrays["groups"] = np.zeros((mod_tilt.GROUPS, w.GROUP_WORDS), np.int64)
            arrays["group_slots"] = np.zeros(mod_tilt.SLOTS, np.uint16)
        for name, array in (self._tables | arrays).items():
            world[name] = array.ctypes.data
        return world, arrays

    def expand(
        self, lane: Any, nodes: Rows, first: int, last: int, out: Rows, room: int
    ) -> tuple[int, int, int]:
        expanded: tuple[int, int, int] = mod_expand.expand(lane[0], nodes, first, last, out, room)
        if lane[0]["heavy"]:
            self.heavy = True
        return expanded

    def set_pruning(self, pruned: bool) -> None:
        self._world["pruned"] = self.lane[0]["pruned"] = pruned

    def position(self, cell: int) -> Position:
        y, x = divmod(cell, w.ROW)
        return Position(x - w.MARGIN, y - w.MARGIN)

    def action(self, code: int) -> Action:
        if code >> 2 * store.CELL_BITS & 3 != store.OWN:
            return super().action(code)
        cells = code >> store.CELL_BITS & store.CELL_MASK, code & store.CELL_MASK
        way = code >> store.DIRECTION_SHIFT & store.DIRECTION_MASK
        return replace(
            self._actions[code >> store.NUMBER_SHIFT & store.NUMBER_MASK],
            tiles=tuple(self.position(cell) for cell in cells if cell),
            direction=DIRECTIONS[way - 1] if way else None,
        )

    def _set_prospects(self, prospects: Prospects, pieces: PieceTables) -> None:
        for (name, position), goals in prospects.reach.items():
            self._tables["prospects"][pieces.numbers[name], _tile(position)] = goals
        self._world["all_prospects"], self._world["needed"] = prospects.goals, prospects.needed

    def _set_limits(self) -> None:
        world = self._world
        world["tick_effort"], world["chromate_effort"] = limits.TICK_EFFORT, limits.CHROMATE_EFFORT
        world["rolling_effort"] = limits.ROLLING_EFFORT
        # The kernel also counts each of its rounds, which the systems do not.
        world["effort_limit"] = limits.EFFORT_LIMIT + MAX_TICKS
        world["light_effort"] = limits.BURST_LIMIT // _DEAREST
        world["light_ticks_effort"] = limits.EFFORT_LIMIT - limits.BURST_LIMIT

    def _describe_board(self, level: Level, domains: BoardDomains, pieces: PieceTables) -> None:
        world = self._world
        reactions = {piece.name: pieces.reactions(piece.name) for piece in pieces.listed}
        carried = reduce(or_, (reactions[name] for name in domains.chromates.pieces), 0)
        sloping = {piece.name for piece in pieces.listed if piece.has(Slope)}
        on_paths = {
            piece.name
            for piece in pieces.listed
            if any(kind.fires_on_paths for kind in pieces.kinds_of(piece))
        }
        linked, sites = defaultdict(list), defaultdict(list)
        for number, (position, cell) in enumerate(level.cells(), 1):
            tile, layers = _tile(position), domains.of(cell)
            world["number"][tile], world["numbered"][number] = number, tile
            world["by_circles"] |= cell.circle is not None and not any(each.win for each in domains.rules)
            if cell.link is not None:
                linked[cell.link].append(tile)
            if layers[Layer.CIRCLE].forms:
                sites[w.CIRCLE_SITES].append(tile)
            lying = [name for domain in layers.values() for name in domain.pieces]
            possible = reduce(or_, (reactions[name] for name in lying), 0)
            reshapes = any(each.size > 1 or each.elevates for each in layers.values())
            world["may_react"][tile] = possible | w.RESHAPES * reshapes
            world["fires_on_paths"][tile] = not on_paths.isdisjoint(lying)
            world["is_given"][tile] = bool(possible & w.REACTS << w.TICK) or not sloping.isdisjoint(lying)
            for trigger in (w.LEVEL_STARTS, w.TICK, w.ACTION_ENDS):
                if (possible | carried) & w.REACTS << trigger:
                    sites[trigger].append(tile)
        world["reacting"] = np.bitwise_or.reduce(list(reactions.values()))
        for row, tiles in sites.items():
            world["site_count"][row], world["sites"][row, : len(tiles)] = len(tiles), tiles
            world["ruled"] |= w.REACTS << row
        for tiles in linked.values():
            if len(tiles) > 1:
                world["first_link"][tiles], world["next_link"][tiles] = tiles[0], np.roll(tiles, -1)

    def _mark_watched_tiles(self, level: Level, catalogue: Catalogue, domains: BoardDomains) -> None:
        world, pieces = self._world, catalogue.pieces
        chromates = [pieces[name] for name in domains.chromates.pieces]
        for position, cell in level.cells():
            tile, circle = _tile(position), domains.of(cell)[Layer.CIRCLE]
            holds = any(can_hold(pieces[cell.tile.piece], chromate) for chromate in chromates)
            is_open = any(side is not None for ground in domains.grounds(cell) for side in ground.heights)
            world["is_watched"][tile] = holds or is_open or world["scenery_bits"][tile] != 0
            if cell.circle and circle.size == 1:
                word, bit = divmod(int(world["number"][tile]), 64)
                world["watched_to_win"][word % 4] |= np.int64(1) << np.int64(bit)

    def _lay_out_key(self, level: Level, domains: BoardDomains, pieces: PieceTables) -> dict[str, Any]:
        world, layout = self._world, _KeyLayout(pieces)
        changeable = []
        for position, cell in level.cells():
            first_bit = layout.bits
            for layer, domain in domains.of(cell).items():
                if domain.size > 1:
                    placed = filter(None, [cell.on(layer)])
                    layout.add_piece(
                        LAYERS[layer] * w.TILES + _tile(position), domain, placed, domain.empties
                    )
            if domains.of(cell)[Layer.TILE].elevates:
                layout.add_number(w.ELEVATION + _tile(position), 0, MAX_ELEVATION)
            if first_bit < layout.bits <= mod_memo.MOST_SCENERY_BITS:
                world["scenery_bits"][_tile(position)] = (1 << layout.bits) - (1 << first_bit)
                changeable.append(_tile(position))
        world["changeable"][: len(changeable)] = changeable
        world["variable_bits"] = -1 << min(layout.bits, mod_memo.MOST_SCENERY_BITS)
        for number, kind in enumerate(self._variables):
            if kind.name in domains.written_variables:
                layout.add_number(w.VARIABLES + number, kind.low, kind.high)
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
        return {"parts": layout.parts, "choices": layout.choices}

    def _starting_memory(self, level: Level, pieces: PieceTables) -> Rows:
        memory = np.zeros(w.FIELDS + len(pieces.fields) * w.ENTITIES, np.int64)
        fields = memory[w.FIELDS :].reshape(-1, w.ENTITIES)
        fields.T[:] = pieces.values("")
        for number, kind in enumerate(self._variables):
            memory[w.VARIABLES + number] = kind.to_number(dict(level.variables).get(kind.name, kind.default))
        for position, cell in level.cells():
            tile = _tile(position)
            memory[w.ELEVATION + tile], memory[w.GROUND + tile] = (
                cell.elevation,
                cell.elevation << ELEVATION_SHIFT,
            )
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
