"""The player's own copy of a shipped level with its mods, in which anything may be changed."""

from pathlib import Path

from components.core.catalogue import ModInfo
from game.chromentum.editor.sets import slug
from game.chromentum.files.level import read_level
from game.mods.source import CODE
from game.storage.archives import write_folder
from game.storage.atomic import read_limited, write_atomically
from game.storage.folder_files import files_in
from game.storage.levelset import MANIFEST
from game.storage.paths import user_levels
from game.storage.yaml_document import MAX_BYTES, encoding_of, format_document

MOD_FILE = "mod.yaml"


class LevelCopy:
    """A levelset of one level, with its own copies of the YAML mods. It is written when it is first needed.

    Python mods are not copied, since code beside a level never runs. `given` are their shipped folders.
    """

    def __init__(self, original: Path) -> None:
        self.original = original
        self.level, catalogue = read_level(original)
        order = [name.casefold() for name in self.level.mods]
        self.mods = sorted(catalogue.mods, key=lambda mod: [*order, mod.name].index(mod.name))
        self.given = [mod.folder for mod in self.mods if mod.has_code]
        name = slug(self.level.name, "level")
        self.folder = user_levels() / f"my-{self.mods[0].name}-{name}"
        self.path = self.folder / f"{name}.yaml"
        self.title = f"My {self.level.name}"[:80]

    def make(self) -> Path:
        """The level's file. Whatever the player has changed stays, and whatever is missing is put back."""
        manifest = {"format": 1, "name": self.title, "description": "A copy that is yours to change."}
        files = {MANIFEST: format_document(manifest).encode(), self.path.name: self.original.read_bytes()}
        for mod in (mod for mod in self.mods if not mod.has_code):
            own = {name: content for name, content in files_in(mod.folder).items() if "levels/" not in name}
            files |= {f"mods/{mod.name}/{name}": content for name, content in own.items()}
        if not self.folder.exists():
            write_folder(self.folder, files)
        for name, content in files.items():
            if not (self.folder / name).exists():
                write_atomically(self.folder / name, content)
        return self.path

    def file_of(self, mod: ModInfo) -> Path:
        """The text of a mod that says what it does."""
        return mod.folder / CODE if mod.has_code else self.folder / "mods" / mod.name / MOD_FILE

    def shipped_text(self, mod: ModInfo) -> str:
        return _text(mod.folder / (CODE if mod.has_code else MOD_FILE))

    def text(self, mod: ModInfo) -> str:
        return _text(file) if (file := self.file_of(mod)).exists() else self.shipped_text(mod)

    def write(self, mod: ModInfo, text: str) -> None:
        assert not mod.has_code
        self.make()
        write_atomically(self.file_of(mod), text)


def _text(file: Path) -> str:
    content = read_limited(file, MAX_BYTES)
    return content.decode(encoding_of(content), "replace").removeprefix("\ufeff").replace("\r\n", "\n")
