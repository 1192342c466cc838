"""The digest of a Chromentum level, under which its records and proofs are filed."""

from collections.abc import Callable, Sequence

from components.chromentum.level import Level, rules_in_force
from components.core.catalogue import Catalogue
from game.mods.digests import digest_of, typed_rules_in_play


def level_digest(level: Level, catalogue: Catalogue) -> str:
    """Names the puzzle itself. Its title, looks, messages and stored solution may all change."""
    if not catalogue.mods:
        return _digest(level, [])
    # The mod language is slow to import, and the main menu needs none of it.
    from game.mods.meanings import rules_in_play

    return _with_rules(level, catalogue, rules_in_play)


def typed_level_digest(level: Level, catalogue: Catalogue) -> str:
    """What this level's records were filed under while the digest followed how its mods were typed."""
    return _with_rules(level, catalogue, typed_rules_in_play)


def _with_rules(level: Level, catalogue: Catalogue, in_play: Callable[..., list[str]]) -> str:
    pieces = {each.piece for _, cell in level.cells() for each in cell.placements} if catalogue.mods else ()
    rules = in_play(pieces, catalogue, level.actions, rules_in_force(level, catalogue))
    return _digest(level, rules + [f"{name}={value}" for name, value in sorted(level.variables)])


def released_level_digest(level: Level, mod_digests: Sequence[str]) -> str:
    """What release 0.1.0 filed this level's records under."""
    return _digest(level, sorted(mod_digests))


def _digest(level: Level, mods: Sequence[str]) -> str:
    cells = [
        [
            [
                cell.elevation,
                cell.link,
                [
                    (p.piece, p.facing.direction, p.facing.mirrored, sorted(p.settings))
                    for p in cell.placements
                ],
            ]
            for cell in row
        ]
        for row in level.rows
    ]
    return digest_of([cells, sorted(level.actions), mods])[:32]
