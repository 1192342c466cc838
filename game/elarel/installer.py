"""Installing a downloaded pack of maps."""

from pathlib import Path

from game.elarel.files.map_files import downloaded_maps, maps_in, user_maps
from game.kit.packs import InstalledPack, PackInstaller, new_folder
from game.mods.search import nearby_mods
from game.mods.source import read_mod
from game.storage.archives import write_folder
from game.storage.folder_files import files_in
from game.storage.level_files import looks_like_text_level
from game.storage.levelset import MANIFEST
from game.storage.names import entries_in
from game.storage.paths import user_levels


class MapInstaller(PackInstaller):
    """The installer of packs of maps."""

    def is_pack(self, folder: Path) -> bool:
        return any(map(looks_like_text_level, maps_in(folder)))

    def install(self, folder: Path) -> InstalledPack:
        place, new = _install(folder)
        news = f"The maps of “{place.name}” are {'now' if new else 'already'} in elarel's menu."
        return InstalledPack(place.name, place, maps_in(place), news, "Choose one of its maps")


def _install(folder: Path) -> tuple[Path, bool]:
    """Where they are, and whether they are new there."""
    if {each.resolve() for each in maps_in(folder)} <= {each.resolve() for each in _installed_maps()}:
        return folder, False
    files = {name: content for name, content in files_in(folder).items() if "/" not in name}
    for mod in reversed(nearby_mods(folder / MANIFEST)):
        if not read_mod(mod).info.has_code:
            files |= {f"mods/{mod.name}/{name}": content for name, content in files_in(mod).items()}
    for each in entries_in(user_levels()):
        if maps_in(each) and files_in(each) == files:
            return each, False
    write_folder(target := new_folder(user_levels(), folder.name), files)
    return target, True


def _installed_maps() -> list[Path]:
    return [*maps_in(user_maps()), *downloaded_maps()]
