# PyInstaller's recipe. `scripts/bundle` runs it, after it has prepared the build folder.
import os
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from game.chromentum.solver.kernels.compiler import SHIPPED_FOLDER
from scripts.bundling import contents
from scripts.bundling.licences import licences_text

build, kernels = Path(os.environ["BUNDLE_BUILD"]), Path(os.environ["BUNDLE_KERNELS"])
release = version("chromentum")

analysis = Analysis(
    [str(contents.ROOT / "scripts/bundling/entry.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=[
        *contents.own_modules(),
        *contents.standard_modules(),
        *collect_submodules("arcade.gl"),
    ],
    excludes=contents.EXCLUDED,
    datas=[
        *((str(contents.ROOT / file), str(file.parent)) for file in contents.own_files()),
        (str(kernels), f"game/chromentum/solver/kernels/{SHIPPED_FOLDER}/{kernels.name}"),
        *copy_metadata("chromentum"),
    ],
)
binaries = [each for each in analysis.binaries if contents.is_wanted(each[0])]
# direct_url.json names the folder in which the bundle was built.
datas = [each for each in analysis.datas if contents.is_wanted(each[0]) and "direct_url" not in each[0]]
# arcade's hook puts this file in a folder of its own name, and arcade then prints an error at each start.
datas = [(str(Path(to).parent) if Path(to).match("arcade/VERSION/*") else to, *rest) for to, *rest in datas]
sources = [each[1] for each in (*analysis.pure, *analysis.scripts, *binaries, *datas)]
(build / "Licences.txt").write_text(licences_text(sources), encoding="utf-8")

details = None
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, release.split(".")), 0)
    texts = dict(FileDescription="Chromentum", ProductName="Chromentum", FileVersion=release, ProductVersion=release)
    details = v.VSVersionInfo(
        v.FixedFileInfo(numbers, numbers),
        [
            v.StringFileInfo([v.StringTable("040904B0", [v.StringStruct(*each) for each in texts.items()])]),
            v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])]),
        ],
    )

modules = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else str(build / "chromentum.png")


def program(name, console):
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=details, upx=False
    )


programs = [program("chromentum", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("terminal", console=True))
folder = COLLECT(*programs, binaries, datas, name="Chromentum", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [("Licences.txt", str(build / "Licences.txt"), "DATA")],
        name="Chromentum.app",
        icon=icon,
        version=release,
        bundle_identifier="game.chromentum",
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.puzzle-games"},
    )
