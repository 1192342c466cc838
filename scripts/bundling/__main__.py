"""Builds the archive for the system that this runs on, into dist/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from datetime import date
from importlib.metadata import version
from pathlib import Path

from game.ui.app_icon import app_icon
from scripts.bundling.contents import ROOT
from scripts.bundling.cpu import shipped_cpu
from scripts.stock_levels import daily_shortfall

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
BUILD, DIST = ROOT / "build" / SYSTEM, ROOT / "dist"


def compile_kernels() -> str:
    print("Compiling the solver, which takes a minute or two", flush=True)
    environment = os.environ | shipped_cpu() | {"NUMBA_CACHE_DIR": str(BUILD / "kernels"), "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "scripts.bundling.kernels"]
    return subprocess.check_output(command, cwd=ROOT, env=environment, encoding="utf-8").strip()


def freeze(kernels: str) -> Path:
    print("Gathering the game and its Python", flush=True)
    app_icon(1024 if SYSTEM == "macos" else 256).save(BUILD / "chromentum.png")
    places = f"--distpath={BUILD / 'frozen'}", f"--workpath={BUILD / 'work'}"
    subprocess.run(
        [
            sys.executable,
            "-m",
            "PyInstaller",
            "-y",
            "--log-level=WARN",
            *places,
            "scripts/bundling/chromentum.spec",
        ],
        cwd=ROOT,
        env=os.environ | {"BUNDLE_BUILD": str(BUILD), "BUNDLE_KERNELS": kernels, "PYTHONPATH": str(ROOT)},
        check=True,
    )
    if SYSTEM == "macos":
        return BUILD / "frozen" / "Chromentum.app"
    folder = BUILD / "frozen" / "Chromentum"
    shutil.copy(BUILD / "Licences.txt", folder)
    if SYSTEM == "windows":
        # A terminal prefers .com to .exe. So a command prints and waits, and the .exe needs no console.
        (folder / "terminal.exe").replace(folder / "chromentum.com")
    else:
        shutil.copy(BUILD / "chromentum.png", folder)
        strip_symbols(folder / "_internal")
    return folder


def strip_symbols(folder: Path) -> None:
    """Only of these: the libraries that wheels bring along have been patched, and `strip` can break them."""
    patterns = "libpython*", "**/lib-dynload/*.so", "llvmlite/binding/*.so", "yaml/*.so"
    subprocess.run(["strip", *(file for each in patterns for file in folder.glob(each))], check=True)


def pack(folder: Path) -> Path:
    print("Packing", flush=True)
    DIST.mkdir(exist_ok=True)
    stem = DIST / f"chromentum-{version('chromentum')}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":
        # Python's zip would lose the links and the signature inside an .app.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    return Path(
        shutil.make_archive(str(stem), "zip" if SYSTEM == "windows" else "gztar", folder.parent, folder.name)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bundle", description=__doc__)
    parser.add_argument("--release", action="store_true", help="refuse if too few Daily levels would ship")
    options = parser.parse_args()
    if shortfall := daily_shortfall(date.today()):
        print(shortfall, file=sys.stderr)
        if options.release:
            sys.exit(1)
    BUILD.mkdir(parents=True, exist_ok=True)
    folder = freeze(compile_kernels())
    archive = pack(folder)
    unpacked = sum(each.lstat().st_size for each in folder.rglob("*") if not each.is_dir())
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked")


if __name__ == "__main__":
    main()
