"""Draw the missing pictures of the shipped levels' cards, into assets/cards, and delete those of no level.

    python -m scripts.card_pictures                  every level
    python -m scripts.card_pictures levels/novice    only those in these folders
    python -m scripts.card_pictures --same-look      after a change to the renderer that should not show

A change to a game's art or renderer makes all its pictures missing. With --same-look they are kept
if the first level of each folder still comes out the same to the byte.
"""

import argparse
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.chromentum.screens.card_pictures import LEVEL_CARDS, level_card
from game.elarel.card_pictures import MAP_CARDS, map_card
from game.elarel.chapters import shipped_chapters
from game.elarel.files.map_files import maps_in, read_map
from game.storage.atomic import write_atomically
from game.storage.levelset import find_levelsets
from game.storage.paths import SHIPPED_MODS
from game.ui.pictures import graphics
from game.ui.shipped_pictures import ShippedPictures


@dataclass(frozen=True)
class CardSet:
    """One game's pictures, the levels that have cards, and how one is drawn."""

    pictures: ShippedPictures
    levels: Sequence[Path]
    draw: Callable[[Path], Image.Image]

    def missing(self) -> list[Path]:
        current = self.pictures.current
        return [level for level in self.levels if not (current and self.pictures.file_for(level).exists())]

    def unused(self) -> set[Path]:
        return set(self.pictures.folder.glob("*.webp")) - set(map(self.pictures.file_for, self.levels))

    def encoded(self, level: Path) -> bytes:
        content = io.BytesIO()
        self.draw(level).save(content, "WEBP", quality=76, method=6)
        return content.getvalue()

    def looks_the_same(self) -> bool:
        drawn = (level for level in reversed(self.levels) if self.pictures.file_for(level).exists())
        firsts = {level.parent: level for level in drawn}.values()
        return all(self.pictures.file_for(level).read_bytes() == self.encoded(level) for level in firsts)

    def refresh(self, folders: Sequence[Path] = (), same_look: bool = False) -> list[Path]:
        """Returns the levels that were drawn. If it is interrupted, another run goes on from there."""
        pictures = self.pictures
        keep = pictures.current or (same_look and self.looks_the_same())
        for file in self.unused() if keep else list(pictures.folder.glob("*.webp")):
            file.unlink()
        write_atomically(pictures.art_file, pictures.art_digest + "\n")
        wanted = [
            level for level in self.missing() if not folders or set(folders) & set(level.resolve().parents)
        ]
        for level in wanted:
            write_atomically(pictures.file_for(level), self.encoded(level))
        return wanted


def card_sets() -> list[CardSet]:
    """elarel's chapters have no cards: their map draws the one level that is pointed at."""
    levels = [path for levelset in find_levelsets(user=False)[0] for path in levelset.paths]
    of_mods = (each for mod in sorted(SHIPPED_MODS.iterdir()) for each in (mod, mod / "levels"))
    maps = [*shipped_chapters().attic, *(path for folder in of_mods for path in maps_in(folder))]
    return [
        CardSet(LEVEL_CARDS, [path for path in levels if path not in maps], level_card),
        CardSet(MAP_CARDS, maps, lambda path: map_card(read_map(path))),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="*", type=lambda text: Path(text).resolve())
    parser.add_argument("--same-look", action="store_true")
    options = parser.parse_args()
    with graphics():
        for cards in card_sets():
            drawn = cards.refresh(options.folders, options.same_look)
            print(f"{cards.pictures.folder.name}: {len(drawn)} drawn, {len(cards.missing())} missing")


if __name__ == "__main__":
    main()
