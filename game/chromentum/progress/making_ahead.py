"""Which levels of Endless and Daily are made in the background, before the player asks for them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta

from game.chromentum.progress.challenges import ENDLESS, ENDLESS_KINDS, daily_order, endless, endless_key
from game.chromentum.progress.level_orders import LevelOrder
from game.kit.background import BackgroundTask, BackgroundWork
from game.storage.profiles import Profile

ENDLESS_AHEAD = 2  # levels, so that one is still ready after a Skip
DAYS_AHEAD = 7  # so that one is ready for a player who stays away for some days


def coming_days(today: date) -> list[LevelOrder]:
    return [daily_order(today + timedelta(days)) for days in range(DAYS_AHEAD + 1)]


def coming_endless(profile: Profile) -> Iterator[LevelOrder]:
    """The soonest first. A series that was never opened begins with shipped levels."""
    begun = profile.all(ENDLESS)
    reached = [endless(profile, *kind) for kind in ENDLESS_KINDS if endless_key(*kind) in begun]
    for ahead in range(ENDLESS_AHEAD + 1):
        for challenge in reached:
            if ahead or "level" not in challenge.record:
                yield replace(challenge, number=challenge.number + ahead).order


def make_ahead(work: BackgroundWork, orders: Iterable[LevelOrder], first: bool = True) -> None:
    unmade = (order for order in orders if not (order.shipped_file.exists() or order.cache_file.exists()))
    maker = "game.chromentum.progress.level_orders:make_level"
    work.add(*(BackgroundTask(maker, (order,)) for order in unmade), first=first)
