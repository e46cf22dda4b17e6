import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from webapp.outages import outage_of

logger = logging.getLogger(__name__)


@contextmanager
def surviving() -> Iterator[None]:
    """For what a worker does again and again: a database that is down or full must not end it."""
    try:
        yield
    except Exception as error:
        outage = outage_of(error)
        logger.error("The worker waits: %s", outage.cause if outage else "unexpected error", exc_info=not outage)
        connection.close()
        time.sleep(1)
