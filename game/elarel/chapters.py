"""The shipped levels, in their chapters."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from game.storage.models import Model, check_document
from game.storage.paths import ASSETS, SHIPPED_LEVELS
from game.storage.yaml_document import read_document

CHAPTERS_FILE = ASSETS / "elarel" / "chapters.yaml"


class _ChapterEntry(Model):
    """The keys of one chapter in the listing."""

    name: str
    look: str
    about: str
    levels: tuple[str, ...]


class _AtticEntry(Model):
    """The keys of one retired level in the listing."""

    level: str
    replaced_by: str = ""


class _ChapterListing(Model):
    """The keys of the listing."""

    chapters: tuple[_ChapterEntry, ...]
    attic: tuple[_AtticEntry, ...] = ()


@dataclass(frozen=True)
class MapChapter:
    """A run of levels that share a rock, a light and a tune, which `look` names."""

    name: str
    look: str
    about: str
    levels: tuple[Path, ...]


@dataclass(frozen=True)
class MapChapters:
    """The chapters from the top of the mine down. `attic` has each retired level, and any replacement."""

    chapters: tuple[MapChapter, ...]
    attic: dict[Path, Path | None]

    @cached_property
    def playlist(self) -> list[Path]:
        return [path for chapter in self.chapters for path in chapter.levels]

    def chapter_of(self, path: Path | None) -> MapChapter | None:
        whole = path and path.absolute()
        return next((chapter for chapter in self.chapters if whole in chapter.levels), None)


def _map_file(name: str) -> Path:
    return SHIPPED_LEVELS / f"{name}.txt"


def read_chapters(path: Path) -> MapChapters:
    listing = check_document(read_document(path), _ChapterListing)
    return MapChapters(
        tuple(
            MapChapter(each.name, each.look, each.about, tuple(map(_map_file, each.levels)))
            for each in listing.chapters
        ),
        {
            _map_file(each.level): _map_file(each.replaced_by) if each.replaced_by else None
            for each in listing.attic
        },
    )


@cache
def shipped_chapters() -> MapChapters:
    return read_chapters(CHAPTERS_FILE)
