"""The processor time that it takes to find heavy Actions endless, and their longest tick.

python -m benchmarks.endless
"""

import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

from components.chromentum.actions import parse_action
from components.core.common import Outcome
from components.elarel.moves import MapMove
from systems.chromentum import rules as chromentum
from systems.elarel import rules as elarel
from tests.endless import CHROMENTUM, ELAREL, chromentum_level, elarel_level

GAMES: tuple[Any, ...] = (
    (CHROMENTUM, chromentum_level, chromentum.new_session, parse_action("E")),
    (ELAREL, elarel_level, elarel.new_session, MapMove.WAIT),
)

# Against the time that one rolling Chromate takes for all 10,000 ticks.
RATIO_LIMIT = 3


def main() -> int:
    totals = {}
    with tempfile.TemporaryDirectory() as folder:
        for cases, build, new_session, action in GAMES:
            for name in cases:
                session = new_session(*build(name, Path(folder)))
                marks = [time.process_time()]
                # Some are endless from the level's start, and take no Action.
                for acts in (False, True):
                    if acts and session.outcome is Outcome.PLAYING:
                        session.start(action)
                        marks.append(time.process_time())
                    while session.resolving:
                        session.tick()
                        marks.append(time.process_time())
                totals[name] = marks[-1] - marks[0]
                longest = max(after - before for before, after in pairwise(marks))
                print(
                    f"{name:24} {totals[name]:5.2f} s  {len(marks) - 1:6,} ticks, the longest "
                    f"{longest * 1000:4.0f} ms  effort {session.world.effort:9,}  {session.outcome}"
                )
    ratio = max(totals.values()) / totals["one clock"]
    print(f"the slowest takes {ratio:.1f} times as long as one clock (limit {RATIO_LIMIT})")
    return int(ratio > RATIO_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
