"""Choosing the fastest statement of the rules that covers a level."""

from components.catalogue import Catalogue
from components.level import Level
from game.mods.nodes import NeedsSystems
from game.solver import stock
from game.solver.budget import Budget
from game.solver.modded import ModdedRules
from game.solver.rules import Rules
from game.solver.through_systems import SystemsRules


def compile_level(level: Level, catalogue: Catalogue, budget: Budget) -> Rules:
    if catalogue.has_code:
        return SystemsRules(level, catalogue, budget)
    if (tiles := stock.plain_tiles(level, catalogue)) is not None:
        return stock.StockRules(level, tiles, budget)
    try:
        return ModdedRules(level, catalogue, budget)
    except NeedsSystems:
        return SystemsRules(level, catalogue, budget)
