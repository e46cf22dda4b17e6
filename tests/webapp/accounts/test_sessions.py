from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from webapp.accounts.sessions import clean_up

HTMX = {"HX-Request": "true"}


@pytest.fixture
def wait(monkeypatch):
    def wait(minutes):
        later = timezone.now() + timedelta(minutes=minutes)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return wait


def is_in(person):
    return person.get("/session/").status_code == 200


def test_a_login_ends_after_an_hour_without_use(editor, wait):
    wait(59)
    assert is_in(editor)
    wait(61)
    assert not is_in(editor)


def test_a_login_in_constant_use_ends_after_twelve_hours(editor, wait):
    for _ in range(14):
        wait(50)
        assert is_in(editor)
    wait(21)
    assert not is_in(editor)


def test_a_page_that_polls_does_not_keep_a_login_alive(editor, wait):
    wait(40)
    assert editor.get("/", headers=HTMX).status_code == 200
    wait(40)
    assert editor.get("/", headers=HTMX).status_code == 401


def test_typing_in_a_letter_keeps_a_login_alive(editor, wait):
    wait(40)
    editor.post("/rows/1/save/", headers=HTMX)
    wait(40)
    assert is_in(editor)


def test_use_is_written_down_once_a_minute(editor, wait):
    with CaptureQueriesContext(connection) as queries:
        for _ in range(20):
            wait(0.11)
            is_in(editor)
    assert sum(query["sql"].startswith("UPDATE") for query in queries) == 2


def test_a_page_works_when_its_use_cannot_be_written_down(editor, wait, monkeypatch):
    def refuse(session):
        raise UpdateError

    monkeypatch.setattr(SessionStore, "save", refuse)
    wait(5)
    assert is_in(editor)


def test_a_login_from_before_the_upgrade_goes_on_and_can_end(editor, wait):
    session = editor.session
    del session["began"], session["active"]
    session.save()
    assert is_in(editor)
    wait(61)
    assert not is_in(editor)


def test_cleaning_up_forgets_only_what_has_expired(editor, admin, client):
    for username in ("lang geleden", "zojuist"):
        client.post("/login/", {"username": username, "password": "fout"})
    earlier = timezone.now() - timedelta(minutes=16)
    AccessAttempt.objects.filter(username="lang geleden").update(attempt_time=earlier)
    Session.objects.filter(pk=editor.session.session_key).update(expire_date=earlier)
    clean_up()
    assert Session.objects.get().pk == admin.session.session_key
    assert AccessAttempt.objects.get().username == "zojuist"
