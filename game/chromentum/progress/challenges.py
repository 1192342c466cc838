"""Endless mode and the daily puzzle: which level is due, and what a profile keeps of it.

They have shelves of their own, so they never touch Star Points.
"""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from components.chromentum.actions import Tilt, parse_actions
from components.chromentum.level import Level
from components.core.faults import Fault
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.files.level import format_level
from game.chromentum.generator.request import DIFFICULTIES
from game.chromentum.progress.level_orders import LevelOrder, generated_level
from game.chromentum.progress.player_progress import RECORDS
from game.kit.positions import POSITION_FIELDS
from game.kit.stars import Star
from game.storage.profiles import Profile

ENDLESS, DAILY = "endless", "daily"
# Each series of Endless: the difficulty, and whether its levels tilt.
ENDLESS_KINDS = tuple((difficulty, tilts) for tilts in (False, True) for difficulty in DIFFICULTIES)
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
    difficulty: str
    tilts: bool
    series: str = ""
    number: int = 0

    @property
    def order(self) -> LevelOrder:
        if self.shelf == DAILY:
            return daily_order(date.fromisoformat(self.key))
        return endless_order(self.series, self.difficulty, self.tilts, self.number)

    @property
    def record(self) -> dict[str, Any]:
        return self.profile.get(self.shelf, self.key) or {}

    @property
    def star(self) -> Star:
        return Star(self.record.get("star", Star.NONE))

    def level(self) -> Level | None:
        text = self.record.get("level")
        return generated_level(text) if text else None

    def take_level(self) -> Level | None:
        """The level that the profile holds, or else one that is ready, which it holds from then on."""
        if "level" not in self.record and (ready := self.order.ready_level()):
            self.keep_level(ready)
            return ready
        return self.level()

    def keep_level(self, level: Level) -> None:
        text = format_level(level, stock_catalogue())
        self.profile.put(self.shelf, self.key, self.record | {"level": text})

    def keep_win(self, star: Star) -> None:
        """A worse win never replaces a better one. The level then starts afresh."""

        def change(old: dict[str, Any] | None) -> dict[str, Any]:
            kept = {field: value for field, value in (old or {}).items() if field not in POSITION_FIELDS}
            return kept | {"star": max(kept.get("star", 0), int(star))}

        self.profile.update(self.shelf, self.key, change)


def endless_key(difficulty: str, tilts: bool) -> str:
    return f"{difficulty}-tilt" if tilts else difficulty


def endless_order(series: str, difficulty: str, tilts: bool, number: int) -> LevelOrder:
    name = f"{ENDLESS}/{endless_key(difficulty, tilts)}-{number}"
    return LevelOrder(f"{series} {number}", difficulty, tilts, name)


def endless(profile: Profile, difficulty: str, tilts: bool) -> Challenge:
    """The level that the player has reached at this difficulty. Past the shipped ones, it is theirs alone."""
    key = endless_key(difficulty, tilts)
    record = profile.get(ENDLESS, key)
    if record is None:
        record = {"series": secrets.token_hex(6), "number": 1, "gold": 0, "silver": 0}
        profile.put(ENDLESS, key, record)
    return Challenge(profile, ENDLESS, key, difficulty, tilts, record["series"], record["number"])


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
    onward = replace(challenge, number=challenge.number + 1)
    stars = {star.name.lower(): count for star, count in tally(challenge).items()}
    record = {"series": challenge.series, "number": onward.number, **stars}
    run = gold_run(challenge.record)
    record |= {"run": run.present * (challenge.star is Star.GOLD), "best_run": run.best}
    challenge.profile.update(ENDLESS, challenge.key, lambda _: record)
    return onward


def daily_order(day: date) -> LevelOrder:
    return LevelOrder(f"daily {day}", *WEEK[day.weekday()], f"{DAILY}/{day}")


def daily(profile: Profile, day: date) -> Challenge:
    return Challenge(profile, DAILY, day.isoformat(), *WEEK[day.weekday()])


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
