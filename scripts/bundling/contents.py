"""What a bundle holds, and what it leaves out."""

import pkgutil
import re
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = "assets", "components", "game", "levels", "systems"

# Parts of Python and of the libraries that neither the game nor a mod has a use for.
EXCLUDED = [
    *("antigravity", "curses", "_curses", "dbm", "ensurepip", "idlelib", "lib2to3", "nis"),
    *("pydoc_data", "readline", "ssl", "_ssl", "_hashlib", "crypt", "_crypt", "test", "this", "turtle"),
    *("turtledemo", "venv", "_curses_panel", "_dbm", "_gdbm"),
    *("setuptools", "pkg_resources", "pip", "mypy", "pytest", "_pytest", "hypothesis", "IPython", "scipy"),
    *("arcade.examples", "numba.tests", "numba.cuda.tests", "numpy.f2py", "PIL._avif", "PIL.ImageTk"),
    # From 3.12 on it is an alias into setuptools, which PyInstaller fails on if it is excluded.
    *["distutils"] * (sys.version_info < (3, 12)),
]

# A Linux desktop has these. An older copy in the bundle would break its newer graphics driver or fonts.
_SYSTEM_LIBRARY = re.compile(
    r"lib(stdc\+\+|gcc_s|z|expat|X11|Xau|Xdmcp|Xext|Xrender|Xinerama|Xi|xcb|bsd|md|fontconfig|freetype|png16"
    r"|brotli\w+|GL\w*|EGL|drm|gbm|openal|pulse|asound)\.so"
)
_UNUSED_FILE = re.compile(
    r"arcade/(lib|resources/(assets|system/(fonts|gui_basic_assets)))/|_tcl_data/(tzdata|msgs)/|numba/.*tbbpool"
)


def is_wanted(place: str) -> bool:
    """Whether to keep the file that PyInstaller means to put at this place in the bundle."""
    place = PurePath(place).as_posix()
    return not (_SYSTEM_LIBRARY.match(place) or _UNUSED_FILE.match(place))


def own_files() -> Iterator[Path]:
    """The sources go too: the caches are keyed on them, and the schemas' descriptions are read from them."""
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(ROOT)


def own_modules() -> Iterator[str]:
    """All of them, because screens and workers' jobs are named and not imported."""
    yield "chromentum"
    for path in own_files():
        if path.suffix == ".py" and all(part.isidentifier() for part in path.with_suffix("").parts):
            name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
            if not name.startswith("assets."):
                yield name


def standard_modules() -> Iterator[str]:
    """Python's own library, any part of which a Python mod may import."""
    library = Path(sysconfig.get_path("stdlib"))
    for name in sorted(sys.stdlib_module_names - set(EXCLUDED)):
        if not name.startswith("_"):
            yield name
            inside = pkgutil.iter_modules([str(library / name)])
            yield from (f"{name}.{each.name}" for each in inside if each.name not in ("__main__", "test"))
