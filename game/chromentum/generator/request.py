"""What the generator is asked for. Importing this does not load the solver."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from components.chromentum.level import MAX_SIZE, MIN_SIZE, MOVE_AND_SHOOT, STOCK_ACTIONS
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from components.core.faults import Fault, unknown
from game.chromentum.generator.piece_roles import mod_pieces
from game.chromentum.ideas.catalogue import IDEAS, deepest_first
from game.kit.generating import read_difficulty, read_size
from game.storage.yaml_document import fold_key

GOLDS, CHAIN = "golds", "chain"
PAINTED = ("slide", "corner", "slide-corner", "ramp", "fence", "cover")
MECHANICS = (*PAINTED, GOLDS, CHAIN)
TILT = frozenset({"tilt"})
# The fewest and most Actions.
DIFFICULTIES = {"novice": (2, 5), "student": (5, 9), "scholar": (8, 14), "master": (12, 30)}
MOST_ACTIONS = 60
MOST_IDEAS = 2
# A mod's Action can be as small as one step.
MOST_OWN_ACTIONS = 200


@dataclass(frozen=True)
class LevelRequest:
    """What the generator is asked for. Without a `size`, each level takes one that suits its length."""

    fewest: int = 2
    most: int = 5
    size: tuple[int, int] | None = None
    actions: frozenset[str] = MOVE_AND_SHOOT
    needs: tuple[str, ...] = ()

    @property
    def ideas(self) -> tuple[str, ...]:
        """Those of the needs that are ideas, deepest first."""
        return deepest_first(self.needs)


def check_actions(actions: frozenset[str], catalogue: Catalogue) -> None:
    known = [*sorted(STOCK_ACTIONS), *catalogue.actions]
    for name in sorted(actions.difference(known)):
        raise Fault(unknown("Action", name, known))
    if not actions or (actions & TILT and actions & MOVE_AND_SHOOT):
        raise Fault(
            "a level allows move, shoot, both, or tilt alone"
            + ", and any Actions of its mods" * bool(catalogue.actions)
        )


def check_request(request: LevelRequest, catalogue: Catalogue) -> None:
    """Refuse what no search could find."""
    most = MOST_ACTIONS if request.actions <= STOCK_ACTIONS else MOST_OWN_ACTIONS
    if not 1 <= request.fewest <= request.most <= most:
        raise Fault(f"a difficulty is a range within 1 to {most} Actions, with the smaller number first")
    if request.size and not all(MIN_SIZE <= side <= MAX_SIZE for side in request.size):
        raise Fault(f"a board is {MIN_SIZE} to {MAX_SIZE} tiles each way")
    check_actions(request.actions, catalogue)
    known = [*MECHANICS, *mod_pieces(catalogue)]
    for need in request.needs:
        if need not in known and need not in IDEAS:
            raise Fault(unknown("mechanic or idea", need, [*known, *IDEAS]))
    _check_ideas(request, catalogue)
    if request.actions == TILT and "cover" in request.needs:
        raise Fault("no level that tilts can need a Cover, because Covers stop only Moves and Shoots")
    if request.size:
        pieces = catalogue.pieces
        tiles = sum(need in pieces and pieces[need].layer == Layer.TILE for need in request.needs)
        if tiles >= request.size[0] * request.size[1]:
            raise Fault(f"{tiles} kinds of tile leave no room for a puzzle on so small a board")


def _check_ideas(request: LevelRequest, catalogue: Catalogue) -> None:
    names = [name for name in request.ideas if name not in catalogue.pieces]
    if names and catalogue.mods:
        raise Fault(f"{names[0]} is an idea of the stock rules, and cannot be required along with a mod")
    if len(names) > MOST_IDEAS:
        raise Fault(f"a level is made around one idea or two, not {len(names)}")
    for name in names:
        idea, tilts = IDEAS[name], request.actions == TILT
        if idea.play == ("shots" if tilts else "tilts"):
            raise Fault(
                f"{name} is an idea of levels that "
                + ("do not tilt" if tilts else "tilt; allow the Action tilt")
            )
        if idea.allows and request.actions not in idea.allows:
            choices = " or ".join(" and ".join(sorted(each)) for each in idea.allows)
            raise Fault(f"{name} needs a level that allows just {choices}")
        if request.most < idea.fewest:
            raise Fault(f"{name} takes at least {idea.fewest} Actions")


def actions_for(needs: Iterable[str], usual: Iterable[str]) -> str:
    """The usual Actions, unless one of the ideas needed can only be had with others."""
    for idea in (IDEAS[name] for name in deepest_first(_as_spelt(needs, IDEAS))):
        if idea.play == "tilts":
            return "tilt"
        if idea.allows and frozenset(usual) not in idea.allows:
            return ",".join(idea.allows[0])
    return ",".join(usual)


def _words(texts: Iterable[str]) -> list[str]:
    return [word for text in texts for word in re.split(r"[\s,+]+", text.lower().replace("_", "-")) if word]


def _as_spelt(words: Iterable[str], known: Iterable[str]) -> list[str]:
    spellings = {fold_key(name): name for name in known}
    return [spellings.get(fold_key(word), word) for word in _words(words)]


def read_request(
    size: str | None,
    difficulty: str,
    actions: str,
    needs: Iterable[str],
    catalogue: Catalogue,
    difficulties: Mapping[str, tuple[int, int]] = DIFFICULTIES,
) -> LevelRequest:
    """From the words of the command line."""
    sides = read_size(size)
    fewest, most = read_difficulty(difficulty, difficulties, "Actions such as 6-8")
    kinds, pieces = _as_spelt([actions], catalogue.actions), _as_spelt(needs, [*IDEAS, *catalogue.pieces])
    return LevelRequest(fewest, most, sides, frozenset(kinds), tuple(sorted(set(pieces))))
