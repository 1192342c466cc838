"""Level files, read and written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import chain, count
from pathlib import Path
from string import ascii_letters
from typing import Any, NamedTuple

from components.chromentum.actions import format_actions
from components.chromentum.level import (
    MOVE_AND_SHOOT,
    STOCK_ACTIONS,
    Level,
    Message,
    own_action_types,
    rules_in_force,
)
from components.chromentum.staging import Staging
from components.core.camera import Camera
from components.core.carried import CarriedMod
from components.core.catalogue import Catalogue
from components.core.faults import Fault, Faults, quoted, unknown
from game.chromentum.catalogue import catalogue_for
from game.chromentum.files.board_text import Legend, read_board, write_board
from game.chromentum.files.level_digest import level_digest, typed_level_digest
from game.chromentum.files.level_model import MAX_NAME, STAGING_KEYS, LevelFile
from game.mods.carried import CARRYING_FORMAT, KEY, carried_entry, carried_in, faults_told_of
from game.mods.search import MissingMod
from game.mods.source import Node
from game.mods.starting_values import starting_values
from game.storage.comments import rewrite_document
from game.storage.level_files import text_level_beside
from game.storage.models import FORMAT, check_document
from game.storage.names import fold_name, yaml_stem
from game.storage.proofs import known_optimum, record_optimum, refile_optimum
from game.storage.yaml_document import Document, encoding_of, format_document, parse_document, read_document
from systems.chromentum.notation import read_actions

LEVEL_ENDINGS = (".yaml", ".yml")
FORMAT_2_KEYS = frozenset({"nudge", "ideas", "replaces", *STAGING_KEYS})  # as well as the carried mods


class LoadedLevel(NamedTuple):
    """A level, with the catalogue that its mods make."""

    level: Level
    catalogue: Catalogue


def has_board(document: Document) -> bool:
    """What tells a level from the notes of an elarel map."""
    return bool(document.locate(("board",)))


def read_level(path: Path, mods: Sequence[Path] = ()) -> LoadedLevel:
    """`mods` are the `--mod` folders: they apply whether the level names them or not, and their code runs.

    A level that cannot be played yet, for want of a Circle, is read like any other.
    """
    document = read_document(path)
    if not has_board(document) and (beside := text_level_beside(path)):
        raise Fault(f"has no board; if these are the notes of an elarel map, give {beside.name}", path)
    level, catalogue = level_from(document, path, mods)
    return LoadedLevel(
        level if level.name else replace(level, name=(yaml_stem(path.name) or path.stem)[:MAX_NAME]),
        catalogue,
    )


def parse_level(
    source: bytes | str,
    mods: Sequence[Path] = (),
    near: Path | None = None,
    catalogue: Catalogue | None = None,
) -> LoadedLevel:
    """`near` is where the level would lie, for finding its mods. With a `catalogue`, none are looked for."""
    return level_from(parse_document(source), near, mods, catalogue)


def level_from(
    document: Document, near: Path | None, mods: Sequence[Path], catalogue: Catalogue | None = None
) -> LoadedLevel:
    file = check_document(document, LevelFile)
    root = Node(document, (), document.data)
    carried = carried_in(document)
    catalogue = catalogue or _catalogue(file.mods, carried, root, near, mods)
    glyphs = _glyphs(root.at("glyphs"), catalogue) if file.glyphs else {}
    legend = Legend(catalogue, glyphs)
    try:
        rows, selected = read_board(file.board, legend)
    except Fault as failure:
        board = root.at("board")
        first = document.block_lines.get(board.where)
        lines = ((each, first + (each.line or 0) if first else board.line) for each in failure.all)
        raise Faults(Fault(each.cause, document.file, line) for each, line in lines) from None
    _refuse_row_read_as_comment(root.at("board"), len(rows[0]), legend)
    actions = _actions(file.actions, root.at("actions"), catalogue)
    try:
        solution = None if file.solution is None else read_actions(file.solution, actions, catalogue)
    except Fault as failure:
        raise root.at("solution").fault(failure.cause) from None
    level = Level(
        rows=rows,
        name=file.name.strip(),
        actions=actions,
        selected=selected,
        solution=solution,
        theme=file.theme,
        camera=Camera(**file.camera.model_dump()) if file.camera else None,
        intro=file.intro.strip(),
        ending=file.ending.strip(),
        messages=tuple(
            Message(each.text.strip(), each.x, each.y, each.when, each.until) for each in file.messages
        ),
        mods=file.mods,
        glyphs=tuple(glyphs.items()),
        variables=starting_values(root.at("variables"), catalogue) if file.variables else (),
        carried=carried,
        staging=_staging(document, file),
        nudge=" ".join(file.nudge.split()),
        ideas=file.ideas,
        replaces=file.replaces.strip(),
    )
    return LoadedLevel(_with_proof(level, catalogue) if file.proved else level, catalogue)


def _staging(document: Document, file: LevelFile) -> Staging:
    if not (keys := {key: getattr(file, key) for key in STAGING_KEYS if key in file.model_fields_set}):
        return Staging()
    from game.chromentum.files.staging_keys import read_staging

    return read_staging(document, keys)


def _staging_keys(staging: Staging) -> dict[str, Any]:
    if staging == Staging():
        return {}
    from game.chromentum.files.staging_keys import staging_keys

    return staging_keys(staging)


def _catalogue(
    names: Sequence[str], carried: Sequence[CarriedMod], root: Node, near: Path | None, given: Sequence[Path]
) -> Catalogue:
    try:
        with faults_told_of(root.document):
            catalogue = catalogue_for(names, near, given, carried)
    except MissingMod as missing:
        if missing.file:
            raise
        raise type(missing)(missing.cause, root.document.file, missing.line or root.at("mods").line) from None
    loaded = {fold_name(mod.name) for mod in catalogue.mods}
    for name in (mod.name for mod in carried if fold_name(mod.name) not in loaded):
        cause = f"the mod {quoted(name)} is carried but not used; name it under 'mods', or delete it here"
        raise root.at(KEY, name).fault(cause)
    return catalogue


def _actions(names: frozenset[str], node: Node, catalogue: Catalogue) -> frozenset[str]:
    known = [*sorted(STOCK_ACTIONS), *catalogue.actions]
    found = {name: replace(node, value=name).among(known) for name in sorted(names)}
    for name in (name for name, match in found.items() if match is None):
        advice = "" if catalogue.actions else " (if it is a mod's, name the mod under 'mods')"
        raise node.fault(unknown("value for 'actions':", name, known) + advice)
    return frozenset(filter(None, found.values()))


def _with_proof(level: Level, catalogue: Catalogue) -> Level:
    """A level whose file says `proved: true`, which is believed only if the solver has said so too."""
    if level.solution is None:
        return level
    solution, digest = format_actions(level.solution), level_digest(level, catalogue)
    if catalogue.mods and known_optimum(digest, solution) is None:
        refile_optimum(typed_level_digest(level, catalogue), digest, solution)
    backed = known_optimum(digest, solution) == solution
    return replace(level, proved=True) if backed else level.with_claim()


def record_proof(level: Level, catalogue: Catalogue) -> None:
    """So that a level that was just proved is believed when its file is read."""
    if level.proved and level.solution is not None:
        solution = format_actions(level.solution)
        record_optimum(level_digest(level, catalogue), solution, solution)


def _refuse_row_read_as_comment(board: Node, width: int, legend: Legend) -> None:
    """A last row that starts with a Wall, and too far left, would vanish without a word."""
    document = board.document
    if (first := document.block_lines.get(board.where)) is None:
        return
    lines = document.content.decode(encoding_of(document.content)).splitlines()
    rest = range(first + len(board.value.splitlines()), len(lines) + 1)
    after = next((number for number in rest if lines[number - 1].strip()), 0)
    words = lines[after - 1].split() if after else []
    if len(words) == width and words[0].startswith("#"):
        with suppress(ValueError):
            for word in words:
                legend.read_cell(word)
            cause = "this row starts left of the first, so YAML takes it for a comment; indent or delete it"
            raise Fault(cause, document.file, after)


def _glyphs(node: Node, catalogue: Catalogue) -> dict[str, str]:
    # Imported here, so that the main menu opens without waiting for the mod language.
    from game.chromentum.dialect import chromentum_dialect
    from game.mods.pieces import glyph_problem

    from_mods = [name for name, piece in catalogue.pieces.items() if piece.mod]
    stock = {glyph: piece for piece in catalogue.pieces.values() if not piece.mod for glyph in piece.glyphs}
    glyphs = {}
    for key, value in node.entries():
        glyph = glyphs[key.choice("piece of a mod", from_mods)] = value.text()
        if problem := glyph_problem(glyph, chromentum_dialect().reserved_glyphs):
            raise value.fault(problem)
        if glyph in stock:
            raise value.fault(f"the glyph '{glyph}' is taken by {stock[glyph].name}; choose another")
    return glyphs


def _spare_glyphs(legend: Legend) -> Iterator[str]:
    letters = chain(ascii_letters.swapcase(), filter(str.isalpha, map(chr, count(0xC0))))
    return (letter for letter in letters if letter not in legend.claims)


def complete_for_saving(level: Level, catalogue: Catalogue) -> Level:
    """The level, naming each mod that it uses, and with a glyph of its own for each of their pieces."""
    used = [catalogue.pieces[p.piece] for _, cell in level.cells() for p in cell.placements]
    from_mods = list(dict.fromkeys(piece for piece in used if piece.mod))
    needed = [piece.mod for piece in from_mods] + [kind.mod for kind in own_action_types(level, catalogue)]
    started = {name for name, _ in level.variables}
    needed += [
        each.mod for each in rules_in_force(level, catalogue) if each.acts or started & {*each.variables}
    ]
    if not needed and not level.glyphs:
        return level
    named = {name.casefold() for name in level.mods}
    mods = (*level.mods, *dict.fromkeys(mod for mod in needed if mod.casefold() not in named))
    # The file is read with only the mods that it names, so a glyph for any other's piece would be a fault.
    named = {name.casefold() for name in mods}
    known = {name for name, piece in catalogue.pieces.items() if piece.mod.casefold() in named}
    glyphs = {name: glyph for name, glyph in level.glyphs if name in known}
    for piece in reversed(from_mods):
        legend = Legend(catalogue, glyphs)
        own = legend.glyphs[piece.name]
        if not own or any(len(legend.claims[glyph]) > 1 for glyph in own):
            glyphs[piece.name] = next(_spare_glyphs(legend))
    return replace(level, mods=mods, glyphs=tuple(glyphs.items()))


def mods_outside(level: Level) -> list[str]:
    """The mods that it names and does not carry."""
    return [
        name for name in level.mods if all(fold_name(name) != fold_name(mod.name) for mod in level.carried)
    ]


def _tidy(numbers: dict[str, Any]) -> dict[str, Any]:
    rounded = {key: round(value, 3) if isinstance(value, float) else value for key, value in numbers.items()}
    return {key: int(v) if isinstance(v, float) and v.is_integer() else v for key, v in rounded.items()}


def _message_keys(message: Message) -> dict[str, Any]:
    return {key: value for key, value in _tidy(asdict(message)).items() if value != "" or key == "text"}


def format_level(level: Level, catalogue: Catalogue) -> str:
    """Keys in a fixed order, and none that only repeats its default."""
    level = complete_for_saving(level, catalogue)
    camera = level.camera and {k: v for k, v in asdict(level.camera).items() if v or k not in "xy"}
    data = {
        "format": CARRYING_FORMAT if level.carried else FORMAT,
        "name": level.name,
        "actions": tuple(sorted(level.actions)) if level.actions != MOVE_AND_SHOOT else None,
        "mods": level.mods,
        "glyphs": dict(level.glyphs),
        "variables": dict(level.variables),
        "theme": level.theme,
        "camera": camera and _tidy(camera),
        "intro": level.intro,
        "messages": [_message_keys(message) for message in level.messages],
        "ending": level.ending,
        "nudge": level.nudge,
        "ideas": level.ideas,
        "replaces": level.replaces,
        **_staging_keys(level.staging),
        "board": write_board(level.rows, Legend(catalogue, dict(level.glyphs)), level.selected),
    }
    data = {key: value for key, value in data.items() if value}
    data |= {"format": CARRYING_FORMAT} if FORMAT_2_KEYS & data.keys() else {}
    if level.solution is not None:
        data["solution"] = format_actions(level.solution)
        data |= {"proved": True} if level.proved or level.claimed else {}
    return format_document(data | ({KEY: carried_entry(level.carried)} if level.carried else {}))


def write_level(path: Path, level: Level, catalogue: Catalogue) -> None:
    text = format_level(level, catalogue)
    try:
        parse_level(text, catalogue=catalogue)
    except Fault as fault:
        raise Fault(f"was not saved, as it could not be opened again: {fault.cause}", path) from fault
    rewrite_document(path, text)
    record_proof(level, catalogue)
