"""A mod's folder as it lies on disk, and places in its YAML."""

import hashlib
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from copy import copy
from dataclasses import astuple, dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

from components.core.catalogue import ModInfo
from components.core.faults import Fault, Faults, quoted, unknown
from game.mods.digests import code_definition, definitions_in, digest_of, glyphs_in, level_definitions_in
from game.mods.manifest import ModFile
from game.storage.atomic import read_limited
from game.storage.mending import Salvage, salvage
from game.storage.models import check_document, check_value
from game.storage.names import as_spelt, yaml_files
from game.storage.yaml_document import MAX_BYTES, Document, Where, fold_key, parse_document

CODE = "mod.py"


@dataclass(frozen=True)
class Node:
    """A value in a document, which knows where it stands."""

    document: Document
    where: Where
    value: Any

    @property
    def line(self) -> int:
        return self.document.line(self.where)

    def fault(self, cause: str) -> Fault:
        return self.document.fault(self.where, cause)

    def at(self, *where: str | int) -> "Node":
        """A node further in; where the file has nothing there, its value is None."""
        found = self.document.locate((*self.where, *where))
        value: Any = self.document.data if len(found) == len(self.where) + len(where) else None
        for part in found if value is not None else ():
            value = value[part]
        return Node(self.document, found, value)

    def with_value(self, value: Any) -> "Node":
        """The same place in a copy of the document that has this value there."""

        def copied(outer: Any, where: Where) -> Any:
            if not where:
                return value
            inner = copy(outer)
            inner[where[0]] = copied(outer[where[0]], where[1:])
            return inner

        return Node(replace(self.document, data=copied(self.document.data, self.where)), self.where, value)

    def read(self, kind: Any) -> Any:
        return check_value(self.document, self.where, self.value, kind)

    def text(self) -> str:
        text: str = self.read(str)
        return text.strip()

    def choice(self, what: str, known: Collection[str]) -> str:
        if (word := self.among(known)) is None:
            raise self.fault(unknown(what, self.text(), known))
        return word

    def nearest(self, what: str, known: Collection[str], faults: "FaultList") -> str:
        """Like `choice`, but a misspelling is noted and taken as meant, so that what it holds is checked."""
        try:
            return self.choice(what, known)
        except Fault as fault:
            by_lower = {name.lower(): name for name in known}
            if not (close := get_close_matches(self.text().lower()[:60], by_lower, n=1, cutoff=0.75)):
                raise
            faults.append(fault)
            return by_lower[close[0]]

    def among(self, known: Collection[str]) -> str | None:
        """The known word that this is, whatever its capitals and whether it has hyphens or underscores."""
        text = self.text()
        return text if text in known else next((w for w in known if fold_key(w) == fold_key(text)), None)

    def items(self) -> list["Node"]:
        """A list's members. One value stands for a list of one."""
        if isinstance(self.value, list):
            return [Node(self.document, (*self.where, i), item) for i, item in enumerate(self.value)]
        return [] if self.value is None else [self]

    def entries(self) -> list[tuple["Node", "Node"]]:
        """Each key and its value."""
        return [
            (Node(self.document, (*self.where, key), key), Node(self.document, (*self.where, key), value))
            for key, value in self.read(dict[str, Any]).items()
        ]

    def keyed(
        self, known: Collection[str], required: Collection[str] = (), faults: "FaultList | None" = None
    ) -> dict[str, "Node"]:
        """With `faults`, a strange key is noted there and the others are still given."""
        found: dict[str, Node] = {}
        with gathering() if faults is None else nullcontext(faults) as faults:
            for key, value in self.entries():
                with faults.caught():
                    if (name := key.choice("key", known)) in found:
                        raise key.fault(f"the key '{name}' is repeated, with other capitals")
                    found[name] = value
        for name in required:
            if name not in found:
                raise self.fault(f"the key '{name}' is missing")
        return found


class FaultList(list[Fault]):
    """The faults found so far. `undefined` are the names whose definitions have failed."""

    def __init__(self) -> None:
        super().__init__()
        self.undefined: set[str] = set()

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Note a fault and carry on, so that one run reports them all."""
        try:
            yield
        except Fault as fault:
            self.extend(fault.all)


@contextmanager
def gathering() -> Iterator[FaultList]:
    faults = FaultList()
    yield faults
    if faults:
        # A name whose definition has a fault is not also reported as unknown wherever it is used.
        names = "|".join(map(re.escape, faults.undefined))
        echo = re.compile(rf"unknown [\w ]+ '(\w+\.)?({names})'")
        news = [each for each in faults if not (names and echo.match(each.cause))] or faults
        raise Faults(sorted(news, key=lambda fault: (str(fault.file), fault.line or 0)))


@dataclass(frozen=True, eq=False)
class ModSource:
    """A mod that has been read and outlined, with none of its code run."""

    info: ModInfo
    root: Node
    file: ModFile
    code: bytes | None = None

    def asset(self, node: Node, ending: str) -> Path:
        """A file that the YAML names. It must lie inside the mod's folder."""
        name, folder = node.text(), self.info.folder
        try:
            path = as_spelt(folder, name).resolve()
            if not path.is_relative_to(folder):
                raise node.fault(f"{quoted(name)} leaves the mod's folder; put the file inside it")
            if path.is_file():
                return path
        except (OSError, ValueError, RuntimeError) as error:
            raise node.fault(f"{quoted(name)} is not a usable file name") from error
        present = [
            each.relative_to(folder).as_posix()
            for each in sorted(folder.rglob("*"))
            if each.suffix.lower() == ending
        ]
        if not present:
            raise node.fault(f"there is no file {quoted(name)}; put it in the mod's folder")
        raise node.fault(unknown("file", name, present))


def manifests_in(folder: Path) -> list[Path]:
    return yaml_files(folder, "mod")


def read_mod(folder: Path) -> ModSource:
    """The same object for as long as the mod's files are unchanged."""
    manifests = manifests_in(folder)
    if not manifests:
        cause = "it holds no mod.yaml" if folder.is_dir() else "there is no such folder"
        raise Fault(f"is not a mod: {cause}", folder)
    if len(manifests) > 1:
        raise Fault("holds both {} and {}; keep one".format(*sorted(each.name for each in manifests)), folder)
    code = read_limited(file, MAX_BYTES) if (file := as_spelt(folder, CODE)).is_file() else None
    if code is None and (file := as_spelt(folder, f"{CODE}.txt")).is_file():
        raise Fault(f"has had .txt added to its name, which Windows may hide; rename it to {CODE}", file)
    return outline_mod(manifests[0], folder.resolve(), read_limited(manifests[0], MAX_BYTES), code)


@lru_cache(maxsize=64)
def outline_mod(manifest: Path, folder: Path, content: bytes, code: bytes | None = None) -> ModSource:
    return _outline(parse_document(content, manifest), folder, code)


def mod_past_faults(folder: Path) -> Salvage[ModSource]:
    """The mod without those top-level keys that have faults."""
    try:
        (manifest,) = manifests_in(folder)
        document = parse_document(read_limited(manifest, MAX_BYTES), manifest)
        code = read_limited(file, MAX_BYTES) if (file := as_spelt(folder, CODE)).is_file() else None
    except (Fault, ValueError):
        return Salvage()
    return salvage(document, lambda each: _outline(each, folder.resolve(), code), ModFile.model_fields)


def _outline(document: Document, folder: Path, code: bytes | None) -> ModSource:
    file = check_document(document, ModFile)
    # Of what the YAML says, not of how it is laid out, so that a new comment changes nothing.
    text = hashlib.sha256(repr((document.data, (code or b"").splitlines())).encode()).hexdigest()
    definitions = definitions_in(file.components, file.pieces) + level_definitions_in(file)
    if code is not None:
        definitions += (code_definition(code),)
    digest = digest_of([file.game, file.requires, list(map(astuple, definitions)), glyphs_in(file.pieces)])
    title, has_code = file.title or folder.name, code is not None
    info = ModInfo(
        folder.name, folder, title, file.description, file.game, has_code, digest, text, definitions
    )
    return ModSource(info, Node(document, (), document.data), file, code)
