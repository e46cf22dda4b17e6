"""Which jobs a worker leaves to another. One that nobody can do it takes, so that the job ends with a message."""

from django.db.models import Q

from webapp.jobs.models import Task, Worker
from webapp.status.machine import Machine


def for_others(here: Machine) -> Q:
    """A silent worker counts too, as it may be restarting, but is not waited for just because it is faster."""
    translators = Worker.objects.taking("gpu")
    domains = {name for worker in translators for name in worker.machine.domains if name not in here.domains}
    if here.device != "cuda":
        faster = [worker.machine for worker in translators.alive() if worker.machine.device == "cuda"]
        domains.update(name for machine in faster for name in machine.domains)
    hosts = {worker.machine.destination for worker in Worker.objects.taking("llm")} - {here.destination, None}
    return Q(task=Task.PIVOT, letter__domain__in=domains) | Q(task=Task.GPT, letter__sends_to__in=hosts)
