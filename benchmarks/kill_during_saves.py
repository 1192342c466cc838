"""Kill a process that is saving, again and again, and check that nothing it had confirmed is lost.

python benchmarks/kill_during_saves.py [KILLS]
"""

import itertools
import multiprocessing
import random
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path

from game.storage.profiles import Profiles


def save_for_ever(path: Path, first: int, confirm: Connection) -> None:
    profiles = Profiles(confirm.send, path)
    player = next(iter(profiles.all()), None) or profiles.create("Ada")
    for number in itertools.count(first):
        player.update("records", str(number), lambda _: {"actions": "a1:c1 " * 40})
        player.put("positions", "current", {"number": number})
        confirm.send(number)


def kill_repeatedly(folder: Path, kills: int, seed: int = 1) -> tuple[int, int, list[str]]:
    """How many saves were confirmed, how many kills landed inside a transaction, and what went wrong."""
    chance, path = random.Random(seed), folder / "profiles.sqlite"
    context = multiprocessing.get_context("spawn")
    confirmed: list[int] = []
    problems: list[str] = []
    interrupted = 0
    for _ in range(kills):
        ours, theirs = context.Pipe(duplex=False)
        saver = context.Process(target=save_for_ever, args=(path, len(confirmed), theirs))
        saver.start()
        theirs.close()
        ours.poll(60)
        time.sleep(chance.uniform(0, 0.03))
        saver.kill()
        saver.join()
        interrupted += path.with_name(f"{path.name}-journal").exists()
        try:
            while True:
                message = ours.recv()
                (confirmed if isinstance(message, int) else problems).append(message)
        except EOFError:
            ours.close()
        (player,) = Profiles(problems.append, path).all()
        problems += [f"record {n} is lost" for n in set(map(str, confirmed)) - player.all("records").keys()]
        if player.all("positions")["current"]["number"] < confirmed[-1]:
            problems.append("the position is older than the last confirmed one")
    return len(confirmed), interrupted, problems


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    with tempfile.TemporaryDirectory() as temporary:
        saves, inside, faults = kill_repeatedly(Path(temporary), count)
    print(f"{count} kills, {inside} inside a transaction; {saves} saves; {len(faults)} lost or damaged")
    print(*faults, sep="\n", end="")
    sys.exit(bool(faults))
