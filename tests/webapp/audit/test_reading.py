import csv
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.site import downloaded
from webapp.accounts.models import User
from webapp.audit import views
from webapp.audit.forms import EventFilter
from webapp.audit.models import Event


@pytest.fixture
def some(admin, editor):
    """Numbered by their count."""
    Event.objects.all().delete()
    for count, (user, action, number, day) in enumerate(
        [(editor, "view", 7, 1), (editor, "export", 8, 2), (admin, "view", 7, 2), (admin, "delete", 7, 3)], 1
    ):
        at = datetime(2026, 3, day, 23, 30, tzinfo=UTC)
        about = {"kind": "letters.letter", "number": number, "count": count}
        Event.objects.create(user=user.user, via="page", action=action, at=at, **about)


def shown(response):
    return [line.event.count for line in response.context["lines"] if line.event.count]


def test_the_trail_can_be_filtered(some, admin, editor):
    for filters, counts in [
        ({}, [4, 3, 2, 1]),
        ({"user": editor.user.pk}, [2, 1]),
        ({"letter": 7}, [4, 3, 1]),
        ({"letter": 7, "action": "view", "user": admin.user.pk}, [3]),
        ({"since": "2026-03-03", "until": "3-3-2026"}, [3, 2]),
    ]:
        assert shown(admin.get("/privacy/", filters)) == counts, filters


@pytest.mark.parametrize("wrong", [{"letter": "9" * 30}, {"user": "\0"}, {"action": "x"}, {"since": "0001-01-01"}])
def test_a_wrong_filter_shows_and_exports_nothing(some, admin, wrong):
    for url in ("/privacy/", "/privacy/trail.csv"):
        response = admin.get(url, wrong)
        assert response.status_code == 400 and shown(response) == []


def test_paging_misses_and_repeats_nothing_among_events_of_one_moment(some, admin, monkeypatch):
    monkeypatch.setattr(views, "PAGE", 2)
    first = admin.get("/privacy/", {"until": "2026-12-31"})
    second = admin.get("/privacy/", {"until": "2026-12-31", "after": first.context["last"].pk})
    assert (shown(first), shown(second), second.context["last"]) == ([4, 3], [2, 1], None)


def test_sqlite_starts_from_the_narrowest_index_and_sorts_nothing(some, admin):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL plans by its statistics")
    period = {"since": "2020-01-01", "until": "2030-01-01"}
    for filters, index in [
        ({}, "events_by_time"),
        ({"action": "view"}, "events_by_action"),
        ({"user": admin.user.pk}, "events_by_user"),
        ({"user": admin.user.pk, "action": "view"}, "events_by_user_and_action"),
        ({"user": admin.user.pk, "action": "view", "letter": 7}, "events_by_subject"),
    ]:
        with CaptureQueriesContext(connection) as queries:
            EventFilter(filters | period).page(10, Event(pk=9, at=datetime(2026, 6, 1, tzinfo=UTC)))
        [sql] = [query["sql"] for query in queries if 'FROM "audit_event"' in query["sql"]]
        [(*_place, step)] = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()
        assert f"INDEX {index} (" in step


def test_a_letter_links_to_its_trail_which_outlives_it_but_not_its_title(make_letter, admin, editor):
    letter = make_letter("De balie is open.", "Bezwaar Jansen.txt")
    editor.get(letter.get_absolute_url())
    url = f"/privacy/?letter={letter.pk}"
    assert url in admin.get(f"/letters/{letter.pk}/details/").text
    assert url not in editor.get(f"/letters/{letter.pk}/details/").text
    assert "Bezwaar Jansen" in admin.get(url).text and b"Jansen" not in downloaded(admin.get("/privacy/trail.csv"))
    admin.post(f"/letters/{letter.pk}/delete/")
    page = admin.get(url)
    assert "Jansen" not in page.text and "Bestaat niet meer" in page.text
    assert [line.event.action for line in page.context["lines"]] == ["delete", "view", "view", "view"]


def test_the_export_is_streamed_safe_for_a_spreadsheet_and_recorded(some, admin, editor, monkeypatch):
    monkeypatch.setattr(views, "EXPORTED_AT_ONCE", 1)
    User.objects.filter(pk=editor.user.pk).update(username="=1+1;@som")
    parts = list(admin.get("/privacy/trail.csv", {"letter": 7}).streaming_content)
    lines = list(csv.DictReader(b"".join(parts).decode("utf-8-sig").splitlines()))
    assert len(parts) == 4 and [line["count"] for line in lines] == ["4", "3", "1"]
    assert (lines[-1]["user"], lines[-1]["time"]) == ("'=1+1;'@som", "2026-03-02T00:30:00+01:00")
    assert Event.objects.filter(user=admin.user, action="export", kind="audit.event").count() == 1
