"""How far one player has come through the shipped chapters."""

from functools import cache
from pathlib import Path

from game.elarel.chapters import MapChapters
from game.elarel.files.map_files import LoadedMap, read_map
from game.elarel.records import Records
from game.kit.stars import Star
from game.kit.succession import CreditedStar, credited
from game.storage.profiles import Profile

PLACE, LAST = "elarel-place", "last"


@cache
def shipped_map(path: Path) -> LoadedMap:
    return read_map(path)


def _name_of(path: Path) -> str:
    return f"{path.parent.name}/{path.stem}"


def note_visit(profile: Profile, path: Path) -> None:
    if profile.get(PLACE, LAST) != (place := {"level": _name_of(path)}):
        profile.put(PLACE, LAST, place)


class MineProgress:
    """One player's stars in the chapters, as they are when each is first asked for."""

    def __init__(self, profile: Profile | None, chapters: MapChapters) -> None:
        self.profile, self.chapters = profile, chapters
        self._records: dict[Path, Records] = {}
        self._stars: dict[Path, CreditedStar] = {}

    def records(self, path: Path) -> Records:
        if path not in self._records:
            self._records[path] = Records(self.profile, *shipped_map(path))
        return self._records[path]

    def star(self, path: Path) -> Star:
        return self.credit(path).star

    def credit(self, path: Path) -> CreditedStar:
        """A retired level's star counts for the level that has taken its place."""
        if path not in self._stars:
            retired = (old for old, new in self.chapters.attic.items() if new == path)
            earlier = max((self.records(each).star for each in retired), default=Star.NONE)
            self._stars[path] = credited(self.records(path).star, earlier)
        return self._stars[path]

    @property
    def last_played(self) -> Path | None:
        name = ((self.profile and self.profile.get(PLACE, LAST)) or {}).get("level")
        return next((path for path in self.chapters.playlist if _name_of(path) == name), None)

    @property
    def next_level(self) -> Path | None:
        """The first unsolved level from the one last played on, or else before it."""
        playlist, last = self.chapters.playlist, self.last_played
        start = playlist.index(last) if last else 0
        return next((path for path in (*playlist[start:], *playlist[:start]) if not self.star(path)), None)
