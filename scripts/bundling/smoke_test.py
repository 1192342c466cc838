"""Unpacks the archive in dist/ somewhere awkward, and tries each kind of work with the program inside.

    python scripts/bundling/smoke_test.py [ARCHIVE] [--no-window]

It needs only Python's own library, so that it cannot lend the bundle anything.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path


class Bundle:
    """An unpacked bundle, with a data folder of its own."""

    def __init__(self, archive: Path, folder: Path) -> None:
        self.folder, self.home, unpacked = folder, folder / "data", folder / "Jeux préférés"
        if sys.platform == "darwin":
            subprocess.run(["ditto", "-x", "-k", archive, unpacked], check=True)
        else:
            shutil.unpack_archive(archive, unpacked)
        name = {"win32": "*/chromentum.com", "darwin": "*/Contents/MacOS/chromentum"}
        self.program = next(unpacked.glob(name.get(sys.platform, "*/chromentum")))
        self.mods = next(unpacked.rglob("assets/mods"))
        self.levels = self.mods.parents[1] / "levels"
        self.licences = next(unpacked.rglob("Licences.txt"))
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        self.environment["CHROMENTUM_HOME"] = str(self.home)

    def start(self, *arguments: object) -> subprocess.Popen[str]:
        command, pipe = [self.program, *map(str, arguments)], subprocess.PIPE
        return subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            text=True,
            errors="replace",
        )

    def run(self, *arguments: object) -> str:
        began, process = time.perf_counter(), self.start(*arguments)
        output, errors = process.communicate(timeout=300)
        require(process.returncode == 0, f"{arguments} ended with {process.returncode}: {output}{errors}")
        require("ERROR" not in errors, f"a library complained: {errors}")
        print(
            f"{time.perf_counter() - began:5.1f} s ",
            *(Path(str(each)).name for each in arguments),
            flush=True,
        )
        return output

    def solve(self, level: Path, *options: object) -> str:
        answer = json.loads(self.run("solve", "--json", level, *options))
        require(answer["status"] == "optimal", f"{level} was not solved: {answer}")
        return str(answer["engine"])


def require(condition: object, failure: str) -> None:
    if not condition:
        raise SystemExit(failure)


def first(folder: Path, pattern: str = "[0-9]*.yaml") -> Path:
    return min(folder.rglob(pattern))


def try_commands(bundle: Bundle) -> None:
    require(bundle.run("--version")[0].isdigit(), "there is no version")
    require("numba" in bundle.licences.read_text(encoding="utf-8"), "the licences are incomplete")
    before = set(bundle.folder.rglob("*.nb[ic]"))
    for level in (*[first(bundle.levels / "novice")] * 2, first(bundle.levels / "tipple")):
        require(bundle.solve(level) == "compiled", "the compiled engine was not used")
    require(bundle.solve(first(bundle.mods / "sokoban")) == "compiled", "a YAML mod was not compiled")
    bundle.solve(first(bundle.mods / "magnet"), "--mod", bundle.mods / "magnet")
    bundle.solve(first(bundle.levels / "elarel", "*.txt"))
    bundle.run("generate", "--seed=1", "--count=2", "--jobs=2", "--difficulty=novice", "-o", "made")
    bundle.run("check", "made")
    bundle.run("export", "made", "-o", "made.zip")
    bundle.run("import", "made.zip")
    require(before and set(bundle.folder.rglob("*.nb[ic]")) == before, "a kernel was not shipped compiled")


def try_window(bundle: Bundle) -> None:
    bundle.run("render", first(bundle.levels / "novice"), "-o", "level.png")
    require((bundle.folder / "level.png").stat().st_size > 10_000, "the picture is blank")
    game = bundle.start()
    time.sleep(20)
    running = game.poll() is None
    game.kill()
    require(running, f"the game ended by itself: {game.communicate()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("archive", nargs="?", type=Path, help="the newest in dist/ by default")
    parser.add_argument("--no-window", action="store_true", help="for a machine without OpenGL 3.3")
    options = parser.parse_args()
    archive = options.archive or max(Path("dist").glob("chromentum-*-*-*"), key=os.path.getmtime)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        bundle = Bundle(archive, Path(folder))
        try_commands(bundle)
        if not options.no_window:
            try_window(bundle)
        log = bundle.home / "errors.log"
        logged = log.read_text(encoding="utf-8") if log.exists() else ""
        require(not logged, f"errors were logged:\n{logged}")
    print("The bundle works.")


if __name__ == "__main__":
    main()
