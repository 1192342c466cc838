"""A levelset as one file: a zip of its folder, with the YAML mods that its levels use and never any code."""

import hashlib
import io
import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath

from components.faults import Fault, quoted
from game.files.atomic import read_limited, write_atomically
from game.files.document import MAX_BYTES, parse_document
from game.files.level import read_level
from game.files.level_model import LevelFile
from game.files.levelset import MANIFEST, Levelset, is_levelset, read_levelset
from game.files.models import check_document
from game.files.paths import SHIPPED_MODS, cache_folder, user_mods
from game.mods.search import MissingMod, find_mods
from game.mods.source import MANIFESTS, read_mod

ENDING = ".zip"
MAX_BUNDLE = 16 << 20  # bytes, packed and unpacked alike
MAX_FILES = 500
CARRIED = (".yaml", ".yml", ".png", ".wav")
CODE = (".py", ".pyc", ".pyw", ".pyd", ".so", ".dll")
# What Windows cannot have in a name, and the names that it takes for devices.
_UNUSABLE = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


def is_usable_name(name: str) -> bool:
    return 0 < len(name.encode(errors="replace")) <= 200 and not _UNUSABLE.search(name)


def mods_named(content: bytes, file: Path | None = None) -> tuple[str, ...]:
    return check_document(parse_document(content, file), LevelFile).mods


def mod_files(folder: Path) -> dict[str, bytes]:
    """A YAML mod's files, by their place in a levelset's folder."""
    inside = (path for path in sorted(folder.rglob("*")) if path.resolve().is_relative_to(folder.resolve()))
    return {
        f"mods/{folder.name}/{path.relative_to(folder).as_posix()}": read_limited(path, MAX_BUNDLE)
        for path in inside
        if path.suffix.lower() in CARRIED and path.is_file()
    }


def carry_mods(content: bytes, origin: Path, folder: Path, given: Sequence[Path] = ()) -> None:
    """Copy into `folder` the YAML mods that the level at `origin` needs, unless they are installed."""
    try:
        needed = find_mods(mods_named(content), origin, given)
    except Fault:
        return  # The level could not be opened where it was, either.
    for source in needed:
        info, target = read_mod(source).info, folder / "mods" / source.name
        if info.has_code or source.resolve().parent in (user_mods().resolve(), SHIPPED_MODS):
            continue
        if not target.exists():
            for name, file in mod_files(source).items():
                write_atomically(folder / name, file)
        elif read_mod(target).info.digest != info.digest:
            raise Fault(f"{origin.name} needs another mod called {quoted(source.name)} than this", target)


def write_bundle(path: Path, levelset: Levelset) -> list[str]:
    """Returns the Python mods that the levels need, which the recipient must install and enable."""
    files = {MANIFEST: read_limited(max(levelset.folder.glob("levelset.y*ml")), MAX_BYTES)}
    folders: dict[Path, None] = {}
    for level in levelset.paths:
        files[level.name] = read_limited(level, MAX_BYTES)
        folders |= dict.fromkeys(find_mods(mods_named(files[level.name], level), level))
    with_code = [folder for folder in folders if read_mod(folder).info.has_code]
    for folder in folders:
        files |= {} if folder in with_code else mod_files(folder)
    _check_size(len(files), sum(map(len, files.values())), path)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            _check_name(name, path)
            # With no date, the same levelset gives the same file.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    write_atomically(path, packed.getvalue())
    return [folder.name for folder in with_code]


def read_bundle(path: Path) -> tuple[Levelset, list[str]]:
    """Unpack into the cache and check every level. Also returns the mods that are needed but not carried."""
    packed = read_limited(path, MAX_BUNDLE)
    files = _unzip(packed, path)
    # Two levels down, because a level also looks for mods beside its levelset.
    staging = cache_folder() / "imports" / hashlib.sha256(packed).hexdigest()[:16]
    folder = staging / "levelset"
    try:
        with _blamed_on(path, folder):
            for name, content in files.items():
                write_atomically(folder / name, content)
            if not is_levelset(folder):
                raise Fault(f"is not a Levelset: it holds no {MANIFEST}")
            levelset = read_levelset(folder)
            lacking = [name for level in levelset.paths for name in _check_level(level)]
    except Fault:
        shutil.rmtree(staging, ignore_errors=True)
        raise
    name = path.stem[:80] if levelset.name == folder.name else levelset.name
    return replace(levelset, name=name, requires=None, unlock=None, order=None), list(dict.fromkeys(lacking))


def _check_level(path: Path) -> list[str]:
    """A level that needs code is checked only in outline, since reading its board would run that code."""
    lacking = []
    for name in mods_named(read_limited(path, MAX_BYTES), path):
        try:
            if any(read_mod(folder).info.has_code for folder in find_mods([name], path)):
                lacking.append(name)
        except MissingMod:
            lacking.append(name)
    if not lacking:
        read_level(path)
    return lacking


@contextmanager
def _blamed_on(bundle: Path, folder: Path) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        cause = str(fault.all[0])
        for place in (folder.resolve(), folder):
            cause = cause.replace(str(place / "_")[:-1], "")
        raise Fault(cause, bundle) from None


def _check_size(count: int, size: int, path: Path) -> None:
    if count > MAX_FILES:
        raise Fault(f"holds more than the limit of {MAX_FILES} files", path)
    if size > MAX_BUNDLE:
        raise Fault(f"unpacks to more than the limit of {MAX_BUNDLE >> 20} MB", path)


def _check_name(name: str, path: Path) -> PurePosixPath:
    place = PurePosixPath(name.replace("\\", "/"))
    if place.is_absolute() or ".." in place.parts or re.match("[A-Za-z]:", name):
        raise Fault(f"is refused: {quoted(name)} would lie outside the Levelset's folder", path)
    if not all(map(is_usable_name, place.parts)) or len(place.parts) > 8:
        raise Fault(f"is refused: {quoted(name)} is not a usable file name", path)
    if place.suffix.lower() in CODE:
        raise Fault(f"is refused: {quoted(name)} is code, which a shared Levelset never carries", path)
    return place


def _unzip(packed: bytes, path: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            members = archive.infolist()
            _check_size(len(members), sum(member.file_size for member in members), path)
            found: dict[PurePosixPath, bytes] = {}
            for member in members:
                place = _check_name(member.filename, path)
                if stat.S_ISLNK(member.external_attr >> 16):
                    raise Fault(f"is refused: {quoted(member.filename)} is a link to another file", path)
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Fault("is damaged, or packed in an unusual way; use plain zip compression", path)
                if member.flag_bits & 1:
                    raise Fault("is damaged, or has a password; zip it again without one", path)
                # A bounded read never inflates past the stated size.
                with archive.open(member) as file:
                    content = file.read(member.file_size + 1)
                hidden = any(part.startswith((".", "__MACOSX")) for part in place.parts)
                if place.suffix.lower() in CARRIED and not hidden and not member.is_dir():
                    if _folded(place) in map(_folded, found):
                        raise Fault(f"is refused: it holds {quoted(place)} twice", path)
                    found[place] = content
    except _ZIP_ERRORS:
        raise Fault("is damaged, or is not an exported Levelset", path) from None
    # Zipping a folder by hand puts everything one level down.
    wrapped = len({place.parts[0] for place in found}) == 1 and all(len(place.parts) > 1 for place in found)
    files = {"/".join(place.parts[wrapped:]): content for place, content in found.items()}
    if any(name.lower() in MANIFESTS for name in files):
        raise Fault("is a mod, not a Levelset; unzip it into your mods folder", path)
    return files


def _folded(place: PurePosixPath) -> str:
    return unicodedata.normalize("NFC", str(place)).casefold()
