"""Waking Celery workers. A message names a queue and nothing else, and one that is lost only delays the work."""

import logging
import ssl
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import transaction

if TYPE_CHECKING:
    from celery import Celery

logger = logging.getLogger(__name__)

WORK = "klaartaal.work"

_caller = ThreadPoolExecutor(1, "wake")
_to_call: set[str] = set()


@cache
def celery_app(url: str) -> "Celery":
    from celery import Celery

    app = Celery("klaartaal", broker=url, fixups=[], set_as_current=False)
    app.conf.update(
        task_ignore_result=True,
        # Without this, Celery accepts any certificate.
        broker_use_ssl={"ssl_cert_reqs": ssl.CERT_REQUIRED} if url.startswith("rediss:") else False,
        task_publish_retry=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={"socket_connect_timeout": 2, "socket_timeout": 10},
    )
    return app


def wake_workers(queue: str) -> None:
    if settings.REDIS_URL:
        transaction.on_commit(partial(_call_in_background, queue))


def _call_in_background(queue: str) -> None:
    """So that no upload waits for a Redis that is down."""
    if queue not in _to_call:
        _to_call.add(queue)
        _caller.submit(_call, queue)


def _call(queue: str) -> None:
    _to_call.discard(queue)
    try:
        celery_app(settings.REDIS_URL).send_task(WORK, [queue], queue=queue, expires=60)
    except Exception as error:
        logger.warning("Redis cannot be reached: %s", type(error).__name__)


def answers() -> bool:
    from kombu.exceptions import OperationalError

    try:
        with celery_app(settings.REDIS_URL).connection() as connection:
            connection.ensure_connection(max_retries=0)
    except OperationalError:
        return False
    return True
