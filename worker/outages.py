import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from django.db import connection

from webapp.outages import outage_of

logger = logging.getLogger(__name__)


@contextmanager
def surviving() -> Iterator[None]:
    """For what a worker does again and again: a database that is down or full must not end it."""
    try:
        yield
    except Exception as error:
        if outage := outage_of(error):
            _report(outage.cause, minute=int(time.monotonic() // 60))
        else:
            logger.exception("The worker met an unexpected error")
        connection.close()
        time.sleep(1)


@lru_cache(maxsize=2)
def _report(cause: str, minute: int) -> None:
    logger.error("The worker waits: %s", cause)
