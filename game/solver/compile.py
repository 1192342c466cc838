"""Choosing the fastest statement of the rules that covers a level."""

from components.catalogue import Catalogue
from components.level import Level
from game.mods.nodes import NeedsSystems
from game.solver import stock
from game.solver.budget import Budget
from game.solver.modded import ModdedRules
from game.solver.rules import Rules
from game.solver.through_systems import SystemsRules


def compile_for_kernels(level: Level, catalogue: Catalogue, budget: Budget) -> Rules:
    """Raises NeedsSystems for a level that no kernel can run."""
    if catalogue.has_code:
        raise NeedsSystems
    if (tiles := stock.plain_tiles(level, catalogue)) is not None:
        return stock.StockRules(level, tiles, budget)
    return ModdedRules(level, catalogue, budget)


def compile_level(level: Level, catalogue: Catalogue, budget: Budget) -> Rules:
    try:
        return compile_for_kernels(level, catalogue, budget)
    except NeedsSystems:
        return SystemsRules(level, catalogue, budget)
