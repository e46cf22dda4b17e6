"""Requests at the same moment. SQLite does one transaction at a time, so only PostgreSQL can get these wrong."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.site import Person, row_with, rows
from webapp.datasets.models import VerifiedPair
from webapp.jobs import queue
from webapp.jobs.models import Job, Task
from webapp.letters.models import Letter


@pytest.fixture(autouse=True)
def _postgresql(transactional_db):
    if connection.vendor != "postgresql":
        pytest.skip("needs PostgreSQL: make test-stack")


@pytest.fixture
def people(team):
    return [Person(f"editor{number}", team) for number in range(4)]


def together(work, each):
    barrier = Barrier(len(each))

    def run(one):
        barrier.wait()
        try:
            return work(one)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(each)) as pool:
        return list(pool.map(run, each))


def test_of_four_saves_one_wins_and_all_are_kept(letter, people):
    row = row_with(letter, "balie")
    answers = together(lambda person: person.act(row, "save", f"Tekst van {person.user}."), people)
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert row.history().count() == 4


def test_four_approvals_make_one_pair(letter, people):
    row = row_with(letter, "balie")
    answers = together(lambda person: person.act(row, "approve"), people)
    assert {answer.status_code for answer in answers} <= {200, 409}
    assert VerifiedPair.objects.count() == 1


def test_overlapping_merges_leave_each_sentence_in_the_letter_once(letter, people):
    before, first, second = " ".join(row.alignment.source for row in rows(letter)), *rows(letter)[1:3]
    together(lambda both: both[0].act(both[1], "merge"), list(zip(people, [first, second] * 2, strict=True)))
    assert " ".join(row.alignment.source for row in rows(letter)) == before


def test_added_paragraphs_each_get_a_place_of_their_own(letter, people):
    row = row_with(letter, "balie")
    together(lambda person: person.act(row, "add"), people)
    assert sorted(letter.blocks.values_list("position", flat=True)) == list(range(7))


def test_deleting_a_letter_that_is_being_approved_leaves_nothing(letter, people, admin):
    row_of = dict(zip(people, rows(letter)[1:], strict=True))

    def work(person):
        return (
            person.act(row_of[person], "approve") if person in row_of else person.post(f"/letters/{letter.pk}/delete/")
        )

    answers = together(work, [*people, admin])
    assert {answer.status_code for answer in answers} <= {200, 302, 404}
    assert not Letter.objects.exists() and not VerifiedPair.objects.exists()


def test_no_job_is_handed_out_twice(make_letter):
    for letter in [make_letter("U moet betalen.") for _ in range(12)]:
        queue.enqueue(letter, Task.DRAFT)
    claims = together(lambda name: list(iter(lambda: queue.claim(name), None)), list("abcd"))
    assert sorted(job.pk for own in claims for job in own) == sorted(Job.objects.values_list("pk", flat=True))
