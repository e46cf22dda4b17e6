"""The report for Prometheus, and the times of this web server's requests."""

import time
from collections.abc import Callable, Iterator, Mapping

from django.http import HttpRequest, HttpResponse
from prometheus_client import Histogram
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from webapp.status.report import Report

REQUESTS = Histogram("klaartaal_request_seconds", "Requests to this web server", ["view", "status"], registry=None)


def timed(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        start = time.perf_counter()
        response = get_response(request)
        view = request.resolver_match.view_name if request.resolver_match else ""
        REQUESTS.labels(view, response.status_code).observe(time.perf_counter() - start)
        return response

    return middleware


class Metrics(Collector):
    def collect(self) -> Iterator[Metric]:
        report = Report()
        queues, workers = report.queues, report.workers
        ages = {queue.name: queue.age.total_seconds() if queue.age else 0 for queue in queues}
        yield _gauge("workers", "Living workers", "queue", {queue.name: queue.workers for queue in queues})
        yield _gauge("letters_waiting", "Letters with work left", "queue", {q.name: q.waiting for q in queues})
        yield _gauge("letters_failed", "Letters whose work stopped", "queue", {q.name: q.failed for q in queues})
        yield _gauge("queue_age_seconds", "Age of the oldest job", "queue", ages)
        yield _gauge("engine_available", "1 if it works", "engine", {e.name: not e.remedy for e in report.engines})
        yield _gauge("model_installed", "Workers that have the model", "model", report.models)
        yield _gauge("worker_on_gpu", "1 on CUDA", "worker", {w.name: w.machine.device == "cuda" for w in workers})
        yield _gauge("disk_free_bytes", "In this server's folders, and on each worker", "place", report.free_bytes)
        yield GaugeMetricFamily("klaartaal_database_bytes", "Size of the database", report.database_bytes)
        if report.broker_answers is not None:
            yield GaugeMetricFamily("klaartaal_broker_up", "1 if Redis answers", report.broker_answers)
        yield from REQUESTS.collect()


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"klaartaal_{name}", meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge
