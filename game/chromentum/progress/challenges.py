"""Endless mode and the daily puzzle: which level is due, and what a profile keeps of it.

They have shelves of their own, so they never touch Star Points.
"""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from components.chromentum.actions import Tilt, parse_actions
from components.chromentum.level import MOVE_AND_SHOOT, Level
from components.core.faults import Fault
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.generator.request import DIFFICULTIES, TILT, LevelRequest
from game.chromentum.progress.player_progress import RECORDS
from game.kit.positions import POSITION_FIELDS
from game.kit.stars import Star
from game.storage.profiles import Profile

ENDLESS, DAILY = "endless", "daily"
# From Monday on: the difficulty, and whether the level tilts.
WEEK = (
    ("novice", False),
    ("student", False),
    ("student", True),
    ("student", False),
    ("scholar", False),
    ("scholar", True),
    ("master", False),
)


@dataclass(frozen=True)
class Challenge:
    """One generated level, and its record. It is stored once made, so it never changes under a player."""

    profile: Profile
    shelf: str
    key: str
    series: str
    difficulty: str
    tilts: bool
    number: int = 0

    @property
    def seed(self) -> str:
        return f"{self.series} {self.number}" if self.number else self.series

    @property
    def recipe(self) -> LevelRequest:
        return LevelRequest(*DIFFICULTIES[self.difficulty], actions=TILT if self.tilts else MOVE_AND_SHOOT)

    @property
    def record(self) -> dict[str, Any]:
        return self.profile.get(self.shelf, self.key) or {}

    @property
    def star(self) -> Star:
        return Star(self.record.get("star", Star.NONE))

    def level(self) -> Level | None:
        text = self.record.get("level")
        level = parse_level(text, catalogue=stock_catalogue()).level if text else None
        # The generator's own proof, which nobody has had the chance to edit.
        return replace(level, proved=True) if level and level.claimed else level

    def keep_level(self, level: Level) -> None:
        text = format_level(level, stock_catalogue())
        self.profile.put(self.shelf, self.key, self.record | {"level": text})

    def keep_win(self, star: Star) -> None:
        """A worse win never replaces a better one. The level then starts afresh."""

        def change(old: dict[str, Any] | None) -> dict[str, Any]:
            kept = {field: value for field, value in (old or {}).items() if field not in POSITION_FIELDS}
            return kept | {"star": max(kept.get("star", 0), int(star))}

        self.profile.update(self.shelf, self.key, change)


def endless(profile: Profile, difficulty: str, tilts: bool) -> Challenge:
    """The level that the player has reached at this difficulty. Each player gets a series of their own."""
    key = f"{difficulty}-tilt" if tilts else difficulty
    record = profile.get(ENDLESS, key)
    if record is None:
        record = {"series": secrets.token_hex(6), "number": 1, "gold": 0, "silver": 0}
        profile.put(ENDLESS, key, record)
    return Challenge(profile, ENDLESS, key, record["series"], difficulty, tilts, record["number"])


def following(challenge: Challenge) -> Challenge:
    return replace(challenge, number=challenge.number + 1)


def tally(challenge: Challenge) -> dict[Star, int]:
    """The stars of an Endless series so far."""
    record = challenge.record
    return {star: record[star.name.lower()] + (challenge.star is star) for star in (Star.GOLD, Star.SILVER)}


class GoldRun(NamedTuple):
    """How many levels of an Endless series in a row have earned a Gold Star: up to here, and at best."""

    present: int
    best: int


def gold_run(record: dict[str, Any]) -> GoldRun:
    """A Silver Star breaks the run only once the level is left, so it can still be made good."""
    present = record.get("run", 0) + (record.get("star") == Star.GOLD)
    return GoldRun(present, max(present, record.get("best_run", 0)))


def best_gold_run(profile: Profile) -> int:
    return max((gold_run(record).best for record in profile.all(ENDLESS).values()), default=0)


def move_on(challenge: Challenge) -> Challenge:
    """Leave an Endless level, won or not, for the next."""
    onward = following(challenge)
    stars = {star.name.lower(): count for star, count in tally(challenge).items()}
    record = {"series": challenge.series, "number": onward.number, **stars}
    run = gold_run(challenge.record)
    record |= {"run": run.present * (challenge.star is Star.GOLD), "best_run": run.best}
    challenge.profile.update(ENDLESS, challenge.key, lambda _: record)
    return onward


def daily(profile: Profile, day: date) -> Challenge:
    return Challenge(profile, DAILY, day.isoformat(), f"daily {day.isoformat()}", *WEEK[day.weekday()])


def solved_days(profile: Profile) -> set[date]:
    return {date.fromisoformat(key) for key, record in profile.all(DAILY).items() if record.get("star")}


def best_streak(profile: Profile) -> int:
    runs: dict[date, int] = {}
    for day in sorted(solved_days(profile)):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    return max(runs.values(), default=0)


def streak(profile: Profile, today: date) -> int:
    """The run of days with a star, up to today; or up to yesterday, while today's is still to be won."""
    starred = solved_days(profile)
    last = today if today in starred else today - timedelta(1)
    days = 0
    while last - timedelta(days) in starred:
        days += 1
    return days


def has_tilted(profile: Profile) -> bool:
    """Whether the player has won a level by Tilting, or has begun to Tilt a generated one."""
    generated = [record for key, record in profile.all(ENDLESS).items() if key.endswith("-tilt")]
    generated += [
        record for key, record in profile.all(DAILY).items() if daily(profile, date.fromisoformat(key)).tilts
    ]
    if any(record.get(field) for record in generated for field in ("actions", "star", "gold", "silver")):
        return True
    for record in profile.all(RECORDS).values():
        for solution in record.get("solutions", ()):
            with suppress(Fault):
                if any(isinstance(action, Tilt) for action in parse_actions(solution["actions"])):
                    return True
    return False
