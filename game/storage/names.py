"""File names as people and their systems spell them: in any capitals, and with Notepad's added ending."""

import os
import re
import unicodedata
from pathlib import Path

from game.storage.atomic import windows_name_problem

_YAML = re.compile(r"(.+)\.ya?ml(\.txt)?", re.IGNORECASE | re.DOTALL)
# What GitHub, browsers, Finder and Explorer add to the name of a download or a copy.
_COPY_MARKS = r"-main|-master| ?\(\d+\)|( -)? copy"
_NUMBERS = r"[-_ ]v?\d+(\.\d+)+|[-_ ]v\d+| \d+"
_CLUTTER = ("thumbs.db", "desktop.ini", "icon\r")


def fold_name(name: str) -> str:
    """File systems differ in how they keep capitals and accents."""
    return unicodedata.normalize("NFC", name).casefold()


def name_before_download(name: str, keep_numbers: bool = False) -> str:
    """Folded. `portal-main (1)` was `portal`, and so was `portal-1.2`."""
    name, added = fold_name(name), _COPY_MARKS if keep_numbers else f"{_COPY_MARKS}|{_NUMBERS}"
    while (shorter := re.sub(f"(?<=.)({added})$", "", name)) != name:
        name = shorter
    return name


def is_usable_name(name: str) -> bool:
    return 0 < len(name.encode(errors="replace")) <= 200 and not windows_name_problem(name)


def is_clutter(name: str) -> bool:
    """What systems and tools leave in a folder."""
    return name.startswith((".", "__", "~$")) or name.lower() in _CLUTTER


def yaml_stem(name: str) -> str | None:
    """The name without its ending, if it is a YAML file's."""
    match = _YAML.fullmatch(name)
    return match[1] if match else None


def is_yaml_named(name: str, stem: str) -> bool:
    return (found := yaml_stem(name)) is not None and fold_name(found) == fold_name(stem)


def names_in(folder: Path) -> list[str]:
    """Sorted, and none if the folder cannot be read."""
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (a Path for each name is slow in a large folder)
    except (OSError, ValueError):
        return []


def entries_in(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder) if not is_clutter(name)]


def yaml_files(folder: Path, stem: str) -> list[Path]:
    """The YAML files of that name: those spelt exactly, .yml before .yaml, or else those spelt otherwise."""
    names = names_in(folder)
    exact = [name for name in (f"{stem}.yml", f"{stem}.yaml") if name in names]
    found = exact or [name for name in names if is_yaml_named(name, stem)]
    return [folder / name for name in found if not os.path.isdir(folder / name)]  # noqa: PTH112


def as_spelt(folder: Path, name: str) -> Path:
    """The file that Windows or macOS would open for this name, which may have folders in it."""
    for part in Path(name.replace("\\", "/")).parts:
        if not os.path.lexists(folder / part):
            part = next((each for each in names_in(folder) if fold_name(each) == fold_name(part)), part)
        folder /= part
    return folder


def valid_text(text: str) -> str:
    """Text that can be shown, though it may hold a file's name, which need not be valid Unicode."""
    return text.encode(errors="replace").decode()
