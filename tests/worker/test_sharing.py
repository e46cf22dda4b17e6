from datetime import timedelta

import pytest
from django.utils import timezone

from webapp.jobs import queue
from webapp.jobs.models import Task, Worker
from webapp.status.machine import Machine
from worker.sharing import for_others

GPU = Machine("cuda", domains=["afval"], destination="model.example.nl")


@pytest.mark.parametrize(
    ("here", "other", "silent_minutes", "taken"),
    [
        (Machine("cpu"), GPU, 0, set()),
        (Machine("cpu"), GPU, 5, set()),
        (Machine("cpu"), Machine("cpu"), 0, {Task.PIVOT, Task.GPT}),
        (Machine("cpu", domains=["afval"]), GPU, 0, set()),
        (Machine("cpu", domains=["afval"]), GPU, 5, {Task.PIVOT}),
        (GPU, GPU, 0, {Task.PIVOT, Task.GPT}),
    ],
)
def test_a_worker_leaves_a_letter_to_one_that_is_better_fitted(upload, here, other, silent_minutes, taken):
    [letter] = upload("U moet betalen.", domain="afval", sends_to="model.example.nl")
    for task in (Task.PIVOT, Task.GPT):
        queue.enqueue(letter, task)
    seen = timezone.now() - timedelta(minutes=silent_minutes)
    Worker.objects.create(name="other", seen_at=seen, queues="gpu, llm", stored_machine=vars(other))
    claimed = iter(lambda: queue.claim("here", only=~for_others(here)), None)
    assert {job.task for job in claimed} == {Task.READ, *taken}
