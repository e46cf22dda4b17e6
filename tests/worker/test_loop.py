from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from tests.site import LETTER, rows, work
from webapp.jobs import queue
from webapp.jobs.models import MAX_ATTEMPTS, QUEUES, Job, Task
from webapp.review.models import Candidate
from worker import loop, process, tasks

BULK = ["U dient te betalen."] * 6


def let_leases_run_out():
    Job.objects.update(leased_until=timezone.now() - timedelta(seconds=1))


def test_a_job_has_one_holder_until_its_lease_runs_out(upload):
    upload(LETTER)
    assert queue.claim("first")
    assert queue.claim("second") is None
    let_leases_run_out()
    assert queue.claim("second").holder == "second"


def test_a_heartbeat_renews_only_the_jobs_that_are_being_done(upload, monkeypatch):
    upload(LETTER, LETTER)
    being_done, lost_track_of = queue.claim("test"), queue.claim("test")
    monkeypatch.setattr(process, "held", {being_done})
    let_leases_run_out()
    process.beat("test", ["cpu"])
    assert (queue.claim("other"), queue.claim("other")) == (lost_track_of, None)


def test_a_worker_that_lost_its_lease_saves_nothing(upload):
    upload(LETTER)
    loop.work_once("test")
    slow = queue.claim("slow")
    let_leases_run_out()
    work()
    made = list(Candidate.objects.values_list("pk"))
    tasks.draft([slow])
    assert list(Candidate.objects.values_list("pk")) == made


def test_a_letter_that_is_deleted_while_it_is_drafted_leaves_nothing(upload):
    [letter] = upload(LETTER)
    loop.work_once("test")
    job = queue.claim("test")
    letter.delete()
    tasks.draft([job])
    assert not Candidate.objects.exists()


def test_one_letter_goes_first_then_a_few_and_then_a_bulk_upload(upload):
    bulk, few, one = upload(*BULK), upload(LETTER, LETTER), upload(LETTER)
    assert [queue.claim("test").letter for _ in range(4)] == [*one, *few, bulk[0]]


def test_a_letter_that_an_editor_opens_goes_ahead_of_its_bulk_upload(upload, editor):
    last = upload(*BULK)[-1]
    editor.get(last.get_absolute_url())
    assert queue.claim("test").letter == last


def test_a_bulk_upload_is_finished_letter_by_letter(upload):
    first, second, *_ = upload(*BULK)
    loop.work_once("test")
    loop.work_once("test")
    assert not first.is_busy and second.jobs.get().task == Task.READ


def test_a_job_that_was_broken_off_waits_for_the_others_and_takes_smaller_steps(upload):
    first, second = upload("U dient te betalen. " * 30, LETTER)
    loop.work_once("test")
    first.jobs.update(attempts=3)
    assert queue.claim("other").letter == second
    loop.work_once("test")
    assert [row.state for row in rows(first)] == ["open"] * 12 + ["pending"] * 18


def test_a_letter_that_keeps_crashing_fails_alone(upload, monkeypatch):
    bad, good = upload("Geheime tekst.", LETTER)
    had_the_process = []

    def draft(jobs, really=tasks.draft):
        if jobs[0].letter == bad:
            had_the_process.append(all(loop._turns[name].locked() for name in QUEUES))
            raise ValueError(rows(bad)[0].text)
        really(jobs)

    monkeypatch.setattr(tasks, "draft", draft)
    for _ in range(MAX_ATTEMPTS + 1):
        work()
        let_leases_run_out()
    assert bad.problems and not bad.is_busy
    assert had_the_process == [False, False, True, True, True]
    assert {row.state for row in rows(good)} == {"open"}


def test_trouble_with_the_database_is_not_held_against_a_letter(upload, monkeypatch):
    [letter] = upload(LETTER)
    with monkeypatch.context() as full:
        full.setattr(tasks, "lay_out", lambda *_: (_ for _ in ()).throw(OperationalError()))
        for _ in range(MAX_ATTEMPTS + 1):
            with pytest.raises(OperationalError):
                work()
    work()
    assert not letter.problems and {row.state for row in rows(letter)} == {"open"}


def test_a_query_that_the_database_refuses_is_held_against_its_letter(upload, monkeypatch):
    [letter] = upload(LETTER)
    too_wide = f"SELECT {', '.join('1' * 3000)}"
    monkeypatch.setattr(tasks, "lay_out", lambda *_: connection.cursor().execute(too_wide))
    work()
    assert letter.jobs.get().attempts == 1


def test_a_batch_that_goes_on_for_too_long_is_noticed(upload, monkeypatch):
    [letter] = upload(LETTER)
    seen = []
    monkeypatch.setattr(loop, "LONGEST_BATCH", timedelta(seconds=-1))
    monkeypatch.setattr(loop, "step", lambda jobs: seen.extend(loop.hanging()))
    loop.work_once("test")
    assert seen == [letter.jobs.get()] and not loop.hanging()


def test_a_worker_that_is_stopped_frees_its_jobs_at_once(upload, monkeypatch):
    upload(LETTER)
    job = queue.claim("test")
    queue.begin(job)
    monkeypatch.setattr(process, "held", {job})
    process.leave("test")
    assert queue.claim("other").attempts == 0
