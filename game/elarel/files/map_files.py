"""A level on disk: its map, the YAML file beside it, and the folders that hold levels."""

import filecmp
import hashlib
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import MAX_SIDE, Map, MapCell, legend
from components.elarel.moves import format_moves, own_moves, parse_moves
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_layout import layout_doubt
from game.elarel.files.map_text import format_map, parse_map
from game.mods.digests import typed_rules_in_play
from game.mods.meanings import rules_in_play
from game.mods.search import MissingMod, installed_mods, nearby_mods
from game.mods.source import Node
from game.mods.starting_values import starting_values
from game.storage.archives import is_archive
from game.storage.atomic import read_limited, write_atomically
from game.storage.comments import rewrite_document
from game.storage.downloads import FolderSearch
from game.storage.level_files import (
    NUMBERED,
    holds_board,
    is_prose,
    is_text_level,
    looks_like_text_level,
    notes_file,
)
from game.storage.levelset import USER_SET, holds_levels
from game.storage.mending import Salvage, salvage
from game.storage.models import FORMAT, Model, SplitWords, check_document
from game.storage.names import as_spelt, entries_in
from game.storage.paths import SHIPPED_LEVELS, user_levels
from game.storage.proofs import known_optimum, record_optimum, refile_optimum
from game.storage.yaml_document import MAX_BYTES, Document, format_document, read_document

SHIPPED_MAPS = SHIPPED_LEVELS / "elarel"
MAX_NAME = 60
MAX_INTRO = 300
_SECOND_FORMAT_KEYS = ("nudge", "idea", "variables")

Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class Notes(Model):
    """The keys of the YAML file beside a map: what the map's own format cannot hold."""

    newest_format: ClassVar[int] = 2

    format: int = 1
    name: str = Field(default="", max_length=MAX_NAME)
    intro: str = Field(default="", max_length=MAX_INTRO)
    nudge: str = Field(default="", max_length=MAX_INTRO)
    idea: str = Field(default="", max_length=MAX_INTRO)
    mods: Annotated[tuple[str, ...], SplitWords] = ()
    variables: dict[str, str] = Field(default={})
    size: tuple[Side, Side] = (1, 1)
    solution: str | None = None
    proved: bool = False


class LoadedMap(NamedTuple):
    """A map with the pieces that it may use."""

    level: Map
    catalogue: Catalogue


def find_map(path: Path) -> Path:
    """`level3` also finds level3.txt, and the other way round."""
    other = path.with_suffix("" if path.suffix else ".txt") if NUMBERED.fullmatch(path.name) else path
    other = as_spelt(other.parent, other.name) if other != path else path
    return other if not os.path.lexists(path) and os.path.lexists(other) else path


def read_notes(path: Path) -> tuple[Document, Notes]:
    """Of the map at `path`. A Chromentum level of the same name is not its notes."""
    file = notes_file(path)
    document = read_document(file) if os.path.lexists(file) and not holds_board(file) else Document(None)
    return document, Notes() if document.data is None else check_document(document, Notes)


def read_map(path: Path, mods: Sequence[Path] = (), needs_player: bool = True) -> LoadedMap:
    """`mods` are the `--mod` folders, which apply whether the level names them or not."""
    path = find_map(path)
    content = read_limited(path, MAX_BYTES)
    if re.search(rb"(?im)^board: *\|", content):
        raise Fault(f"is a Chromentum level, and .txt is for elarel maps; rename it {path.stem}.yaml", path)
    if holds_board(notes_file(path)) and not looks_like_text_level(path):
        raise Fault(f"is not an elarel map; for the level of this name, give {notes_file(path).name}", path)
    return map_with(read_notes(path)[0], path, content, mods, needs_player)


def map_past_faults(path: Path, mods: Sequence[Path]) -> Salvage[LoadedMap]:
    """A fault in the notes hides none in the map, nor the other way round."""
    try:
        content = read_limited(path, MAX_BYTES)
    except Fault:
        return Salvage()
    if holds_board(notes_file(path)) or re.search(rb"(?im)^board: *\|", content):
        return Salvage()
    try:
        document = read_document(notes_file(path))
    except Fault:
        document = Document(None)

    def read(notes: Document) -> Document:
        checked = Notes() if notes.data is None else check_document(notes, Notes)
        _noted(Map(((MapCell(),),)), notes, checked, _catalogue_for(notes, checked, path, mods))
        return notes

    notes = salvage(document, read, Notes.model_fields)
    unread = {"mods"} if document.file is None and os.path.lexists(notes_file(path)) else set()
    found: Salvage[LoadedMap] = Salvage(None, notes.faults, notes.dropped | unread)
    try:
        found.result = map_with(notes.result or Document(None), path, content, mods)
    except Fault as fault:
        found.faults += fault.all
    return found


def _catalogue_for(document: Document, notes: Notes, path: Path, mods: Sequence[Path]) -> Catalogue:
    try:
        return elarel_catalogue(notes.mods, path, mods)
    except MissingMod as missing:
        if missing.file:
            raise
        raise (
            document.fault(("mods",), missing.cause) if notes.mods else Fault(missing.cause, path)
        ) from None


def map_with(
    document: Document, path: Path, content: bytes, mods: Sequence[Path], needs_player: bool = True
) -> LoadedMap:
    """`document` holds the notes of the map at `path`."""
    notes = Notes() if document.data is None else check_document(document, Notes)
    catalogue = _catalogue_for(document, notes, path, mods)
    advise = partial(_advice, path, notes.mods, mods)
    level = parse_map(content, catalogue, path, notes.size, needs_player, advise)
    return LoadedMap(with_proof(_noted(level, document, notes, catalogue), catalogue), catalogue)


def _noted(level: Map, document: Document, notes: Notes, catalogue: Catalogue) -> Map:
    """`with_notes`, with each fault at its line."""
    if notes.variables:
        starting_values(Node(document, (), document.data).at("variables"), catalogue)
    try:
        return with_notes(level, notes, catalogue)
    except Fault as fault:
        raise document.fault(("solution",), fault.cause) from None


def _advice(path: Path, named: Sequence[str], given: Sequence[Path], glyph: str) -> str:
    """How to get the mod that an unknown glyph belongs to."""
    beside = notes_file(path).name
    nearby = (folder.name for folder in nearby_mods(path))
    installed = (mod.name for mod in installed_mods()[0] if mod.game == "elarel")
    for name in (*nearby, *installed):
        with suppress(Fault):
            if glyph in legend(elarel_catalogue([*named, name], path, given)):
                line = f"mods: [{', '.join([*named, name])}]"
                return f"it belongs to the mod {name}, so write '{line}' in {beside} beside the map"
    return f"if it is a mod's, name the mod under 'mods' in {beside} beside the map"


def with_notes(level: Map, notes: Notes, catalogue: Catalogue) -> Map:
    solution = None if notes.solution is None else parse_moves(notes.solution, catalogue)
    noted = replace(
        level,
        name=notes.name.strip(),
        intro=notes.intro.strip(),
        nudge=notes.nudge.strip(),
        idea=notes.idea.strip(),
        mods=notes.mods,
        variables=starting_values(Node(Document(None), (), notes.variables), catalogue),
        solution=solution,
    )
    return noted.with_claim() if notes.proved and solution is not None else noted


def with_proof(level: Map, catalogue: Catalogue) -> Map:
    """The notes' `proved: true` is believed only if a search has said so too."""
    if not level.claimed:
        return level
    solution, digest = format_moves(level.solution or ()), map_digest(level, catalogue)
    if catalogue.mods and known_optimum(digest, solution) is None:
        refile_optimum(typed_map_digest(level, catalogue), digest, solution)
    return replace(level, proved=True) if known_optimum(digest, solution) == solution else level


def notes_of(level: Map, catalogue: Catalogue) -> dict[str, Any]:
    """Only what does not go without saying. It names each mod whose pieces the map holds."""
    meanings = legend(catalogue)
    used = [meanings[glyph].piece.mod for _, cell in level.cells() for glyph in "".join(cell)]
    used += [kind.mod for move, kind in own_moves(catalogue).items() if move in (level.solution or ())]
    margin = not any(any(row[-1]) for row in level.rows) or not any(map(any, level.rows[-1]))
    # A size also says that the map is spaced as its author meant.
    margin = margin or layout_doubt(format_map(level)) is not None
    notes = {
        "name": level.name,
        "intro": level.intro,
        "nudge": level.nudge,
        "idea": level.idea,
        "mods": tuple(dict.fromkeys(filter(None, (*level.mods, *used)))),
        "variables": {
            name: str(value).lower() if isinstance(value, bool) else str(value)
            for name, value in level.variables
        },
        "size": (level.width, level.height) if margin else None,
        "solution": format_moves(level.solution or ()),
        "proved": (level.proved or level.claimed) and bool(level.solution),
    }
    return {key: value for key, value in notes.items() if value}


def format_for(notes: dict[str, Any]) -> int:
    """The oldest format that has all these keys."""
    return Notes.newest_format if any(key in notes for key in _SECOND_FORMAT_KEYS) else FORMAT


def write_map(path: Path, level: Map, catalogue: Catalogue) -> None:
    """The YAML file is written only if there is something to put in it, or to take out.

    A map with no player yet is written too: the editor opens it, though it cannot be played.
    """
    text, notes = format_map(level), notes_of(level, catalogue)
    try:
        parse_map(text, catalogue, size=(level.width, level.height), needs_player=False)
    except Fault as fault:
        cause = fault.cause.partition(": ")[2]
        raise Fault(f"was not saved, as it could not be opened again: {cause}", path) from fault
    beside = notes_file(path)
    if os.path.lexists(beside) and is_another_file(beside):
        raise Fault(f"was not saved: {beside.name} beside it is not a map's notes; choose another name", path)
    write_atomically(path, text)
    if notes or os.path.lexists(beside):
        rewrite_document(beside, format_document({"format": format_for(notes), **notes}))
    if level.proved and level.solution:
        record_optimum(map_digest(level, catalogue), notes["solution"], notes["solution"])


def is_another_file(path: Path) -> bool:
    """A Chromentum level of the same name, say, which saving must not overwrite."""
    try:
        document = read_document(path)
        if document.data is not None:
            check_document(document, Notes)
    except Fault:
        return True
    return False


def title_of(level: Map | None, path: Path | None) -> str:
    return (level and level.name) or (path.stem.encode(errors="replace").decode() if path else "Untitled")


def map_digest(level: Map, catalogue: Catalogue) -> str:
    """Records and saves follow what a level is, so renaming it keeps them and changing it starts afresh."""
    return _with_rules(replace(level, variables=tuple(sorted(level.variables))), catalogue, rules_in_play)


def typed_map_digest(level: Map, catalogue: Catalogue) -> str:
    """What they were filed under while the digest followed how the level's mods were typed."""
    return _with_rules(level, catalogue, typed_rules_in_play)


def _with_rules(level: Map, catalogue: Catalogue, in_play: Callable[..., list[str]]) -> str:
    meanings = legend(catalogue) if catalogue.mods else {}
    used = {glyph for _, cell in level.cells() for glyph in "".join(cell)}
    pieces = {glyph: meanings[glyph].piece for glyph in sorted(used & set(meanings))}
    named = [f"{glyph} {piece.name}" for glyph, piece in pieces.items() if piece.mod]
    rules = in_play((each.name for each in pieces.values()), catalogue, catalogue.actions)
    return digest_with_mods(level, [*named, *rules, *(f"{name}={value}" for name, value in level.variables)])


def digest_with_mods(level: Map, mods: list[str]) -> str:
    puzzle = (format_map(level), level.width, level.height, mods)
    return hashlib.sha256(repr(puzzle).encode()).hexdigest()[:24]


def user_maps() -> Path:
    return user_levels() / USER_SET


def original_folders(home: Path | None = None, platform: str = sys.platform) -> list[Path]:
    """Where the original game keeps its user levels, as its FAQ lists them."""
    home = home or Path.home()
    support = Path("Library", "Application Support")
    parents = {
        "darwin": [home / support, home / "Library/Containers/com.campbelljc.elarel/Data" / support],
        "win32": [home / "AppData" / "Roaming"],
    }
    return [parent / "elarel" / "levels" / "user" for parent in parents.get(platform, [])]


def maps_in(folder: Path) -> list[Path]:
    """By name, with level2 before level10."""

    def natural(path: Path) -> list[str]:
        return [part.zfill(12) for part in re.split(r"([0-9]+)", path.stem.casefold())]

    maps = (
        path
        for path in entries_in(folder)
        if is_text_level(path) and not path.is_dir() and not is_prose(path)
    )
    return sorted(maps, key=natural)


def downloaded_maps() -> list[Path]:
    """Those anywhere in the levels folder, zipped or not, other than the player's own and mods' samples."""
    found = maps_in(user_levels())
    # Zips last, so that one which has also been unzipped is known for a twin.
    for entry in sorted(entries_in(user_levels()), key=is_archive):
        search = FolderSearch(entry, lambda folder: folder.name.lower() == "mods")
        for folder in search.folders:
            maps = [] if folder == user_maps() else maps_in(folder)
            maps = list(filter(looks_like_text_level, maps)) if maps and holds_levels(folder) else maps
            found += [each for each in maps if not (search.archive_of(each) and _has_twin(each, found))]
    return found


def _has_twin(path: Path, others: list[Path]) -> bool:
    return any(each.name == path.name and filecmp.cmp(each, path, shallow=False) for each in others)


def next_unused(folder: Path) -> Path:
    """levelN, one past the highest number there."""
    matches = (NUMBERED.fullmatch(path.stem) for path in entries_in(folder))
    return folder / f"level{max((int(match[1]) for match in matches if match), default=0) + 1}.txt"
