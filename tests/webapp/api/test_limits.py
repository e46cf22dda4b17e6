import time
from contextlib import ExitStack

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from webapp.api import limits
from webapp.api.problems import Refusal


@pytest.fixture
def three_a_minute(settings):
    settings.API_CALLS_PER_MINUTE = {"letters": 3, "texts": 3}


def test_calls_past_the_limit_wait_as_long_as_they_are_told(system, three_a_minute, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    answers = [system.get("/teams") for _ in range(5)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429, 429]
    assert answers[3]["Retry-After"] == answers[4]["Retry-After"] == "20"
    now += 20
    assert [system.get("/teams").status_code for _ in range(2)] == [200, 429]


def test_most_calls_under_a_high_limit_need_no_query_and_it_still_holds(editor, settings, monkeypatch):
    settings.API_CALLS_PER_MINUTE = {"letters": 500}
    monkeypatch.setattr(time, "time", lambda: 2.0**30)
    allowed = 0
    with CaptureQueriesContext(connection) as queries, pytest.raises(Refusal):
        while allowed <= 500:
            limits.spend_call(editor.user, "letters")
            allowed += 1
    assert 495 <= allowed <= 500 and len(queries) < 120


def test_the_limit_is_an_accounts_own_for_each_kind_of_call(system, editor, admin, system_of, three_a_minute):
    for _ in range(3):
        system.get("/teams")
    assert system_of(editor).get("/teams").status_code == 429
    assert system_of(admin).get("/teams").status_code == system.send("/readability", text="Dag.").status_code == 200


def test_slow_calls_leave_threads_for_the_pages_and_for_polling(letter, system, editor, admin, outsider, team):
    slow = [
        lambda: system.send("/simplify", team=team.pk, text="Dag."),
        lambda: system.send("/check", team=team.pk, pairs=[]),
        lambda: system.send("/readability", text="Dag."),
        lambda: system.get(f"/letters/{letter.pk}/files/letter.txt"),
    ]
    with ExitStack() as running:
        for person in [admin, outsider] * limits.SLOW_CALLS_OF_ONE:
            running.enter_context(limits.slow_call(person.user))
        assert {(answer.status_code, answer["Retry-After"]) for answer in (call() for call in slow)} == {(429, "1")}
        assert system.get(f"/letters/{letter.pk}").status_code == editor.get("/").status_code == 200
    assert {call().status_code for call in slow} == {200}


def test_one_account_cannot_take_every_place(system, admin, system_of):
    with ExitStack() as running:
        for _ in range(limits.SLOW_CALLS_OF_ONE):
            running.enter_context(limits.slow_call(system.user))
        assert system.send("/readability", text="Dag.").status_code == 429
        assert system_of(admin).send("/readability", text="Dag.").status_code == 200


def test_a_call_that_fails_gives_its_place_back(system):
    assert {system.send("/readability", text=" ").status_code for _ in range(limits.SLOW_CALLS + 1)} == {422}


def test_too_much_text_is_refused(system, team):
    long = "Dag. " * 6000
    assert system.send("/simplify", team=team.pk, text=long * 2).json()["errors"][0]["field"] == "text"
    assert system.send("/simplify", team=team.pk, text=long * 40).status_code == 413
    assert system.send("/check", team=team.pk, pairs=[{"source": long, "draft": ""}]).status_code == 400
    assert system.send("/check", team=team.pk, pairs=[{"source": long[:5000], "draft": ""}] * 11).status_code == 413
    assert system.submit(long * 800).status_code == 413


def test_a_body_that_is_too_large_is_refused_unread(system):
    assert system.generic("POST", "/letters", "x", CONTENT_LENGTH=str(60 << 20)).status_code == 413
