"""Mods inside a level's file, under its `carried` key: reading them, writing them, and loading them.

A YAML file is held as text, and an image or a sound in Base64. To be loaded, a mod is unpacked into the
cache, in a folder that is named by its content and that no search for mods looks in.
"""

import base64
import hashlib
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any

from components.core.carried import CarriedMod
from components.core.faults import Fault, Faults, quoted
from game.mods.search import MAX_MODS
from game.mods.source import ModSource, Node, manifests_in
from game.storage.archives import MAX_SIZE, write_folder
from game.storage.atomic import read_limited
from game.storage.folder_files import FolderFiles, files_in
from game.storage.names import as_spelt, entries_in, fold_name, is_clutter, is_usable_name, yaml_stem
from game.storage.paths import cache_folder
from game.storage.yaml_document import MAX_BYTES, Document, encoding_of, parse_document

KEY = "carried"
CARRYING_FORMAT = 2  # of a level that carries a mod, and of its code
MANIFEST = "mod.yaml"
MAX_FILES = 200
MAX_DEPTH = 5
_ASSETS = (".png", ".wav")
TOO_LARGE = f"comes to more than the limit of {MAX_BYTES // 1024} KB with its mods"


# From a level's file.


def carried_in(document: Document) -> tuple[CarriedMod, ...]:
    """What a level's file carries. Nothing is written or loaded."""
    node = Node(document, (), document.data).at(KEY)
    entries = node.entries() if node.value else []
    if len(entries) > MAX_MODS:
        raise node.fault(f"carries more than the limit of {MAX_MODS} mods")
    if sum(len(files.value) for _, files in entries if isinstance(files.value, dict)) > MAX_FILES:
        raise node.fault(f"carries more than the limit of {MAX_FILES} files")
    _refuse_twins([key for key, _ in entries])
    mods = tuple(_read_mod(key, files) for key, files in entries)
    # An alias can repeat a file.
    if sum(len(content) for mod in mods for _, content in mod.files) > MAX_BYTES:
        raise node.fault(TOO_LARGE)
    return mods


def _refuse_twins(keys: Sequence[Node]) -> None:
    seen = set()
    for key in keys:
        if fold_name(key.value) in seen:
            raise key.fault(f"{quoted(key.value)} is carried twice, with other capitals")
        seen.add(fold_name(key.value))


def _read_mod(name: Node, files: Node) -> CarriedMod:
    if not is_plain_name(name.value):
        raise name.fault(f"{quoted(name.value)} cannot be a mod's name, since it cannot be a folder's")
    entries = files.entries() if files.value else []
    _refuse_twins([key for key, _ in entries])
    found = {key.value: _read_file(key, content) for key, content in entries}
    if MANIFEST not in map(fold_name, found):
        raise name.fault(f"the carried mod {quoted(name.value)} has no {MANIFEST}")
    return CarriedMod(name.value, tuple(found.items()))


def _read_file(key: Node, content: Node) -> bytes:
    if problem := _place_problem(key.value):
        raise key.fault(f"{quoted(key.value)} {problem}")
    if isinstance(content.value, dict | list):
        raise key.fault(f"a carried file is text; write '{key.value}: |', with the file indented under it")
    text = content.value or ""
    if yaml_stem(key.value):
        return text.encode()
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise key.fault(f"{quoted(key.value)} is damaged or cut short; get the level again") from None


def is_plain_name(name: str) -> bool:
    """Whether every system takes it for one file or folder, and shows it."""
    return is_usable_name(name) and not is_clutter(name) and not set(name) & set("/\\")


def _place_problem(place: str) -> str | None:
    parts, ending = place.split("/"), PurePosixPath(place).suffix.lower()
    if place.startswith(("/", "\\")) or ".." in place.replace("\\", "/").split("/") or place[1:2] == ":":
        return "would lie outside its mod's folder"
    if not all(map(is_plain_name, parts)):
        return "is not a usable file name"
    if len(parts) > MAX_DEPTH:
        return f"is nested deeper than the limit of {MAX_DEPTH}"
    if ending in (".py", ".pyc"):
        return "is code, which a level never carries"
    is_theme = len(parts) == 2 and fold_name(parts[0]) == "themes" and yaml_stem(parts[1])
    if fold_name(place) == MANIFEST or is_theme or ending in _ASSETS:
        return None
    return f"cannot be carried; a mod travels as its {MANIFEST}, themes, PNG images and WAV sounds"


# To a level's file.


def carried_entry(mods: Sequence[CarriedMod]) -> dict[str, dict[str, str]]:
    """The value of the `carried` key."""
    return {
        mod.name: {
            place: (content if yaml_stem(place) else base64.encodebytes(content)).decode()
            for place, content in mod.files
        }
        for mod in mods
    }


def files_in_use(source: ModSource) -> FolderFiles:
    """A YAML mod's manifest, its themes, and the images and sounds that it names. Its levels stay behind."""
    folder = source.info.folder
    files = {MANIFEST: plain_yaml(read_limited(manifests_in(folder)[0], MAX_BYTES))}
    for path in entries_in(as_spelt(folder, "themes")):
        # A theme that cannot be read is no theme here, either.
        with suppress(Fault):
            if (stem := yaml_stem(path.name)) and path.resolve().is_relative_to(folder):
                files[f"themes/{stem}.yaml"] = plain_yaml(read_limited(path, MAX_BYTES))
    for name in sorted({text.strip() for text in _texts_in(source.root.value)}):
        if name.lower().endswith(_ASSETS):
            # Text such as a tooltip may end like a file's name, too.
            try:
                path = source.asset(Node(source.root.document, (), name), "")
            except Fault:
                continue
            files[as_spelt(folder, name).relative_to(folder).as_posix()] = read_limited(path, MAX_SIZE)
    return files


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif value is not None:
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(each)


def plain_yaml(content: bytes) -> bytes:
    """The same document in UTF-8, and where possible in a form that YAML can hold as a readable block."""
    data = parse_document(content).data
    text = content.decode(encoding_of(content)).removeprefix("\ufeff")
    tidy = "".join(f"{line.rstrip()}\n" for line in text.splitlines()).encode()
    with suppress(Fault):
        if parse_document(tidy).data == data:
            return tidy
    return text.encode()


# Loading.


def _folder_of(mod: CarriedMod) -> Path:
    digest = hashlib.sha256(ascii((mod.name, sorted(mod.files))).encode()).hexdigest()[:16]
    return cache_folder() / KEY / digest / mod.name


def unpack_mod(mod: CarriedMod) -> Path:
    """A folder that holds just this mod's files."""
    folder, files = _folder_of(mod), dict(mod.files)
    if folder.is_dir() and not _holds(folder, files):
        # Whatever cleans a cache may take some files and leave the rest.
        shutil.rmtree(folder, ignore_errors=True)
    if not folder.is_dir():
        try:
            write_folder(folder, files)
        except Fault as fault:
            if not folder.is_dir():  # Or else another process was quicker.
                raise Fault(f"could not be unpacked, as it {fault.cause}", folder) from None
    return folder


def _holds(folder: Path, files: FolderFiles) -> bool:
    def folded(each: FolderFiles) -> FolderFiles:
        return {fold_name(place): content for place, content in each.items()}

    return folded(files_in(folder, with_code=True)) == folded(files)


def told_of_level(fault: Fault, document: Document) -> Fault:
    """A fault in an unpacked mod, at its line in the level's file, which is the one that the user has."""
    file = Path(fault.file or "")
    for mod in carried_in(document) if KEY in file.parts else ():
        for folder in (_folder_of(mod), _folder_of(mod).resolve()):
            if file.is_relative_to(folder):
                where = document.locate((KEY, mod.name, file.relative_to(folder).as_posix()))
                first = document.block_lines.get(where)
                line = first + fault.line - 1 if first and fault.line else document.line(where)
                return type(fault)(
                    f"in the carried mod {quoted(mod.name)}: {fault.cause}", document.file, line
                )
    return fault


@contextmanager
def faults_told_of(document: Document) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        told = [told_of_level(each, document) for each in fault.all]
        if told == fault.all:
            raise
        raise (told[0] if len(told) == 1 else Faults(told)) from None
