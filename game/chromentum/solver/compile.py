"""Choosing the fastest statement of the rules that covers a level."""

from components.chromentum.level import STOCK_ACTIONS, Level, rules_in_force
from components.core.catalogue import Catalogue
from game.chromentum.solver import stock
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.engine import SearchEngine
from game.chromentum.solver.idle_code import code_is_idle
from game.chromentum.solver.mod_domains import BoardDomains
from game.chromentum.solver.modded import ModdedEngine
from game.chromentum.solver.through_systems import SystemsRules
from game.mods.nodes import NeedsSystems


def compile_for_kernels(level: Level, catalogue: Catalogue, budget: Budget) -> SearchEngine:
    """Raises NeedsSystems for a level that no kernel can run."""
    if catalogue.has_code and not code_is_idle(catalogue, BoardDomains(level, catalogue)):
        raise NeedsSystems
    plain = level.actions <= STOCK_ACTIONS and not any(each.acts for each in rules_in_force(level, catalogue))
    if plain and (tiles := stock.plain_tiles(level, catalogue)) is not None:
        return stock.StockEngine(level, tiles, budget)
    return ModdedEngine(level, catalogue, budget)


def compile_level(level: Level, catalogue: Catalogue, budget: Budget) -> SearchEngine:
    try:
        return compile_for_kernels(level, catalogue, budget)
    except NeedsSystems:
        return SystemsRules(level, catalogue, budget)
