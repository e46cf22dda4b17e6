"""The one Celery task, which starts on a queue as soon as something is put in it."""

from collections.abc import Sequence

from django.conf import settings
from django.db import connection

from webapp.jobs.broker import WORK, celery_app
from worker.loop import drain


def consume(worker: str, queues: Sequence[str]) -> None:
    app = celery_app(settings.REDIS_URL)

    @app.task(name=WORK)
    def work(queue: str) -> None:
        drain(worker, queue)
        connection.close()

    # Threads rather than forks, so that the queues share one copy of each model, and CUDA survives.
    app.WorkController(
        hostname=f"klaartaal@{worker}",
        queues=queues,
        pool="threads",
        concurrency=len(queues) + 1,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()
