import pytest
from django.utils import timezone

from simplify_engine.formats.blocks import File
from tests.site import LETTER, rows, work
from webapp.jobs import queue
from webapp.jobs.models import Job
from webapp.letters.intake import take_in
from webapp.review.models import Candidate
from worker import loop, tasks


@pytest.fixture
def upload(team, admin):
    return lambda *texts: take_in([File("brief.txt", text.encode()) for text in texts], team, admin.user).letters


def let_leases_run_out():
    Job.objects.update(leased_until=timezone.now())


def test_a_job_has_one_holder_until_its_lease_runs_out(upload):
    upload(LETTER)
    assert queue.claim("first")
    assert queue.claim("second") is None
    let_leases_run_out()
    assert queue.claim("second").attempts == 2


def test_a_worker_that_lost_its_lease_saves_nothing(upload):
    upload(LETTER)
    loop.work_once("test")
    slow = queue.claim("slow")
    let_leases_run_out()
    work()
    made = list(Candidate.objects.values_list("pk"))
    with pytest.raises(queue.LeaseLost):
        tasks.draft(slow)
    assert list(Candidate.objects.values_list("pk")) == made


def test_one_letter_goes_ahead_of_a_bulk_upload(upload):
    upload(LETTER, LETTER)
    [urgent] = upload(LETTER)
    assert queue.claim("test").letter == urgent


def test_a_letter_that_keeps_crashing_fails_alone(upload, monkeypatch):
    bad, good = upload("Geheime tekst.", LETTER)

    def draft(job, really=tasks.draft):
        if job.letter == bad:
            raise ValueError(rows(bad)[0].text)
        really(job)

    monkeypatch.setattr(tasks, "draft", draft)
    for _ in range(loop.MAX_ATTEMPTS + 1):
        work()
        let_leases_run_out()
    assert bad.problems and not bad.is_busy
    assert {row.state for row in rows(good)} == {"open"}


def test_health_needs_a_living_worker(client, db):
    assert client.get("/healthz").status_code == 503
    queue.beat("test")
    assert client.get("/healthz").status_code == 200
