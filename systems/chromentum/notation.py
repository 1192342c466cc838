"""Reading Actions for one level, whose mods may have Actions of their own."""

import re
from collections.abc import Collection, Iterator

from components.chromentum.actions import (
    STOCK_FORMS,
    Action,
    OwnAction,
    UnreadAction,
    not_an_action,
    parse_action,
)
from components.core.catalogue import Catalogue
from components.core.faults import Fault, quoted
from components.core.geometry import DIRECTIONS, Position
from components.core.mod_rules import ActionType

_WAYS = {
    word: way
    for way, screen in zip(DIRECTIONS, ("up", "right", "down", "left"), strict=True)
    for word in (way.name.lower(), screen, way.letter.lower(), screen[0])
}
# Any sign may stand between the parts.
_GAP = r"[\W_]*"
_TILE = rf"([a-z][1-9][0-9]?){_GAP}"
_WAY = rf"({'|'.join(_WAYS)}){_GAP}"
# An Action's name, two tiles and a direction.
_MOST_WORDS = 4


def _own_word(kind: ActionType) -> str:
    """The letters with which its `text` begins."""
    return re.split(r"[^A-Za-z]", kind.text)[0].lower()


def written_form(kind: ActionType, allowed: Collection[str]) -> str:
    """A form with no word in it serves only where the level has no other Action."""
    return kind.text if len(allowed) == 1 or _own_word(kind) else kind.full_text


def _readings(
    text: str, kinds: list[ActionType], allowed: Collection[str], named: bool
) -> Iterator[OwnAction]:
    for kind in kinds:
        words = [re.sub("[-_]", "[-_]?", kind.name), _own_word(kind)]
        start = f"(?:{'|'.join(filter(None, words))})" if named else ""
        pattern = start + _GAP + _TILE * len(kind.picks) + _WAY * bool(kind.directions)
        if match := re.fullmatch(pattern, text.lower()):
            parts = match.groups()
            tiles = tuple(
                Position(ord(each[0]) - ord("a"), int(each[1:]) - 1) for each in parts[: len(kind.picks)]
            )
            way = _WAYS[parts[-1]] if kind.directions else None
            yield OwnAction(kind.name, tiles, way, written_form(kind, allowed), kind.title)


def read_action(text: str, allowed: Collection[str], catalogue: Catalogue) -> Action:
    """A mod's Action needs its name only where it could be taken for another. Raises Fault."""
    plain = parse_action(text)
    kinds = [kind for kind in catalogue.actions.values() if kind.name in allowed]
    if plain.kind in allowed:
        return plain
    for named in (True, False):
        found = list(_readings(text.strip(), kinds, allowed, named))
        if len(found) > 1:
            options = " or ".join(str(OwnAction(each.kind, each.tiles, each.direction)) for each in found)
            raise Fault(f"{quoted(text)} could be more than one Action; write {options}")
        if found:
            return found[0]
    if kinds:
        forms = [
            f"{kind.title} is {written_form(kind, allowed).format('a1', 'c3', direction='N')}"
            for kind in kinds
        ]
        forms += [f"a {name.title()} is {form}" for name, form in STOCK_FORMS.items() if name in allowed]
        raise Fault(f"{quoted(text)} is not an Action of this level; {', '.join(forms)}")
    if isinstance(plain, UnreadAction):
        raise Fault(not_an_action(text))
    return plain


def read_actions(text: str, allowed: Collection[str], catalogue: Catalogue) -> tuple[Action, ...]:
    """Actions with spaces or commas between them.

    Spaces may also stand between the parts of a mod's Action, and bare directions may run on, as in rruL.
    """
    words = text.replace(",", " ").split()[::-1]
    actions: list[Action] = []
    while words:
        actions += _take(words, allowed, catalogue)
    return tuple(actions)


def _take(words: list[str], allowed: Collection[str], catalogue: Catalogue) -> list[Action]:
    """Read from the end of the list, which holds the next word, and remove what was read."""
    faults = []
    for count in range(1, _MOST_WORDS + 1 if catalogue.actions else 2):
        try:
            action = read_action(" ".join(words[: -count - 1 : -1]), allowed, catalogue)
        except Fault as fault:
            faults.append(fault)
        else:
            del words[-count:]
            return [action]
    if catalogue.actions and re.fullmatch("[nesw]+|[udlr]+", words[-1].lower()):
        return [read_action(letter, allowed, catalogue) for letter in words.pop()]
    raise faults[0]
