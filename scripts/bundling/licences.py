"""The text of the licences of everything in a bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from scripts.bundling.contents import ROOT

_LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
Notice = tuple[str, list[Path]]


def licences_text(sources: Iterable[str]) -> str:
    """`sources` are the files of this machine that go into the bundle."""
    files = {Path(each).resolve() for each in sources if each and each != "-"}
    notices = [
        ("Chromentum", [ROOT / "LICENSE"]),
        ("The Manrope font", [ROOT / "assets/fonts/OFL.txt"]),
        _python(),
        *_distributions(files),
        *_debian_packages(files),
        *(("Tcl/Tk", [each]) for each in sorted(files) if each.name == "license.terms"),
    ]
    if missing := [name for name, texts in notices if not texts]:
        raise SystemExit(f"no licence was found for {', '.join(missing)}")
    return "".join(
        f"{'=' * 78}\n{name}\n{'=' * 78}\n\n"
        + "".join(f"{each.read_text(encoding='utf-8', errors='replace')}\n\n" for each in texts)
        for name, texts in notices
    )


def _python() -> Notice:
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return f"Python {sys.version.split()[0]}", [each for home in homes for each in home.glob("LICENSE*.txt")]


def _distributions(files: set[Path]) -> Iterator[Notice]:
    for each in sorted(metadata.distributions(), key=lambda each: each.name.casefold()):
        owned = [Path(str(file.locate())).resolve() for file in each.files or ()]
        if each.name != "chromentum" and files.intersection(owned):
            texts = [file for file in owned if _LICENCE_NAME.match(file.name) and ".py" not in file.suffix]
            yield f"{each.name} {each.version}", texts


def _debian_packages(files: set[Path]) -> Iterator[Notice]:
    """The system's libraries, such as SQLite, where the bundle is built on Debian or Ubuntu."""
    names = sorted(
        f"*/{each.name}" for each in files if each.is_relative_to("/usr/lib") and ".so" in each.name
    )
    if names and shutil.which("dpkg-query"):
        found = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True)
        for package in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
            yield package, list(Path("/usr/share/doc", package).glob("copyright"))
