"""Zips as Finder, Explorer and GitHub make them, unpacked within limits. Nothing in one is run."""

import hashlib
import io
import os
import re
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from components.core.faults import Fault, quoted
from game.storage.atomic import cause_of, read_limited, retry_while_in_use
from game.storage.level_files import is_text_level
from game.storage.names import fold_name, is_clutter, is_usable_name, is_yaml_named, yaml_stem
from game.storage.yaml_document import parse_document

ENDING = ".zip"
MAX_SIZE = 64 << 20  # bytes, packed and unpacked alike
MAX_FILES = 5000
MAX_DEPTH = 10
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_PROGRAMS = (".exe", ".dll", ".so", ".pyd", ".pyc", ".bat", ".cmd", ".lnk")
_UTF8_FLAG = 0x800
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


def is_archive(path: Path) -> bool:
    """Of any kind, though only a zip can be unpacked."""
    return path.suffix.lower() in (ENDING, *_OTHER_ARCHIVES) and not os.path.isdir(path)  # noqa: PTH112


def unpack(path: Path, store: Path) -> Path:
    """A folder in `store` with what the zip holds. The same zip gives the same folder, as it was left."""
    if path.suffix.lower() in _OTHER_ARCHIVES:
        raise Fault("is an archive that the game cannot open; unpack it, or use a .zip", path)
    packed = read_limited(path, MAX_SIZE)
    # The User set's name would make this folder stand for that set.
    name = path.stem if is_usable_name(path.stem) and path.stem.lower() != "user" else "unzipped"
    # Two folders down, because a level also looks for mods beside its levelset.
    folder = store / hashlib.sha256(name.encode(errors="replace") + packed).hexdigest()[:12] / name
    if not folder.is_dir():
        files = _unzip(packed, path)
        try:
            write_folder(folder, files)
        except Fault as fault:
            if not folder.is_dir():  # Or else another process was quicker.
                raise Fault(f"could not be unpacked, as it {fault.cause}", path) from None
    return folder


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """A new folder, which appears whole or not at all."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=".", dir=folder.parent))
        try:
            (fresh := staging / "new").mkdir()
            for name, content in files.items():
                (fresh / name).parent.mkdir(parents=True, exist_ok=True)
                (fresh / name).write_bytes(content)
            retry_while_in_use(lambda: fresh.rename(folder))
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise Fault(f"cannot be written: {cause_of(error)}", folder) from None


def pack(files: Mapping[str, bytes], path: Path) -> bytes:
    """A zip that `unpack` gives back whole. `path` is the file to name in a Fault."""
    check_size(len(files), sum(map(len, files.values())), path)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            if _place(name, path) is None:
                raise Fault(f"cannot hold {quoted(name)}; give that file another name", path)
            # With no date, the same files give the same zip.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    check_size(len(files), packed.tell(), path)
    _unzip(packed.getvalue(), path)
    return packed.getvalue()


def blamed_on(archive: Path, folder: Path, fault: Fault) -> Fault:
    """A fault in the unpacked `folder`, told of the zip that the user knows."""
    told = fault.cause if fault.file == folder else str(fault)
    for place in (folder.resolve(), folder):
        told = told.replace(str(place / "_")[:-1], "")
    return type(fault)(told, archive)


def check_size(count: int, size: int, path: Path) -> None:
    if count > MAX_FILES:
        raise Fault(f"holds more than the limit of {MAX_FILES:,} files", path)
    if size > MAX_SIZE:
        raise Fault(f"holds more than the limit of {MAX_SIZE >> 20} MB", path)


def _place(name: str, path: Path) -> PurePosixPath | None:
    """Where a member goes, or None for one that the game has no use for."""
    place = PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))
    if place.is_absolute() or ".." in place.parts or re.match("[A-Za-z]:", name):
        raise Fault(f"is refused: {quoted(name)} would lie outside its folder", path)
    if name.endswith(("/", "\\")) or not place.parts or any(map(is_clutter, place.parts)):
        return None
    if place.suffix.lower() in (ENDING, *_OTHER_ARCHIVES, *_PROGRAMS):
        return None
    if all(map(is_usable_name, place.parts)) and len(place.parts) <= MAX_DEPTH:
        return place
    if yaml_stem(place.name) or is_text_level(Path(place.name)):
        raise Fault(f"is refused: {quoted(name)} is not a usable file name", path)
    return None


def _name_of(member: zipfile.ZipInfo) -> tuple[str, bool]:
    """And whether that is certain. Finder writes UTF-8 without saying so, and Explorer a local code page."""
    if member.flag_bits & _UTF8_FLAG:
        return member.filename, True
    try:
        return member.filename.encode("cp437").decode(), True
    except UnicodeError:
        return member.filename, False


def _unzip(packed: bytes, path: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    folded, all_certain = set(), True
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            named = ((member, *_name_of(member)) for member in archive.infolist())
            kept = [(member, place, sure) for member, name, sure in named if (place := _place(name, path))]
            check_size(len(kept), sum(member.file_size for member, _, _ in kept), path)
            for member, place, certain in kept:
                if stat.S_ISLNK(member.external_attr >> 16):
                    raise Fault(f"is refused: {quoted(place)} is a link to another file", path)
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Fault("is damaged, or packed in an unusual way; use plain zip compression", path)
                if member.flag_bits & 1:
                    raise Fault("is damaged, or has a password; zip it again without one", path)
                if fold_name(str(place)) in folded:
                    raise Fault(f"is refused: it holds {quoted(place)} twice", path)
                folded.add(fold_name(str(place)))
                all_certain &= certain
                # A bounded read never inflates past the stated size.
                with archive.open(member) as file:
                    files[str(place)] = file.read(member.file_size + 1)
    except _ZIP_ERRORS:
        raise Fault("is damaged, or is not a zip; download it again", path) from None
    if not all_certain and (lost := _listed_but_absent(files, folded)):
        raise Fault(
            f"does not say in which alphabet its files are named, so {quoted(lost)} cannot be found in it; "
            "unzip it on the computer that made it and use Export there, or name the files in Latin letters",
            path,
        )
    return files


def _listed_but_absent(files: Mapping[str, bytes], folded: set[str]) -> str | None:
    for place in map(PurePosixPath, files):
        if is_yaml_named(place.name, "levelset"):
            with suppress(Fault):
                document = parse_document(files[str(place)])
                listed = document.data[where[0]] if (where := document.locate(("levels",))) else []
                for name in map(str, listed if isinstance(listed, list) else [listed]):
                    if not name.isascii() and fold_name(str(place.parent / name)) not in folded:
                        return name
    return None
