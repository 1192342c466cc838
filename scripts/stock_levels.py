"""Generate the levels of Endless and Daily that ship with the game, into assets/generated.

    python -m scripts.stock_levels                          the first levels of each Endless series
    python -m scripts.stock_levels 2027-01-01 2027-12-31    and the Daily of each of these dates

Only missing files are made, so a date that has shipped keeps its puzzle.
"""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta

from game.chromentum.catalogue import stock_catalogue
from game.chromentum.files.level import format_level
from game.chromentum.progress.challenges import ENDLESS_KINDS, daily_order, endless_order
from game.chromentum.progress.level_orders import SHIPPED_STOCK, LevelOrder, generate
from game.storage.atomic import write_atomically

ENDLESS_SHIPPED = 4  # levels of each series
RELEASE_DAYS = 90  # that the Daily levels must reach past the day of a release


def daily_shortfall(release: date) -> str:
    """What a release on that day lacks, with the command that makes it, or nothing."""
    last = max(date.fromisoformat(path.stem) for path in SHIPPED_STOCK.glob("daily/*.yaml"))
    if last >= (wanted := release + timedelta(RELEASE_DAYS)):
        return ""
    return (
        f"The shipped Daily levels end on {last}, and a release needs them for {RELEASE_DAYS} days. "
        f"Run 'python -m scripts.stock_levels {last + timedelta(1)} {wanted}', and commit what it makes."
    )


def shipped_endless() -> Iterator[LevelOrder]:
    for number in range(1, ENDLESS_SHIPPED + 1):
        for difficulty, tilts in ENDLESS_KINDS:
            yield endless_order(f"shipped {difficulty}", difficulty, tilts, number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("first", nargs="?", type=date.fromisoformat)
    parser.add_argument("last", nargs="?", type=date.fromisoformat)
    options = parser.parse_args()
    days = ((options.last or options.first) - options.first).days + 1 if options.first else 0
    for order in (*shipped_endless(), *(daily_order(options.first + timedelta(day)) for day in range(days))):
        if not order.shipped_file.exists():
            level = generate(order, lambda _: None)
            write_atomically(order.shipped_file, format_level(level, stock_catalogue()))
            print(order.name, flush=True)


if __name__ == "__main__":
    main()
