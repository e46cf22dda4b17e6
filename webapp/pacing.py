import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Step = TypeVar("Step")

LONGEST_PAUSE = 1.0


def paced(steps: Iterable[Step]) -> Iterator[Step]:
    """After each step it waits as long as that took. SQLite has no queue for writers: a save would get no turn."""
    start = time.monotonic()
    for step in steps:
        yield step
        time.sleep(min(time.monotonic() - start, LONGEST_PAUSE))
        start = time.monotonic()
