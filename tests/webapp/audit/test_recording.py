from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver

from tests.site import row_with
from tests.webapp.datasets.conftest import _no_hurry, approved, document, import_table, review_tags  # noqa: F401
from webapp.accounts.models import Team
from webapp.audit.models import Event
from webapp.audit.pages import EXEMPT, PAGES, RECORD_THEMSELVES
from webapp.audit.trail import FOLD
from webapp.datasets.models import Release, Table
from webapp.glossary.models import Entry
from webapp.letters.models import Letter
from webapp.retention.enforcing import enforce

# ruff: noqa: F811
LETTER = "letters.letter"
PASSWORD = "klare-taal-123"


def url_names(resolver):
    for entry in resolver.url_patterns:
        if not hasattr(entry, "url_patterns"):
            yield entry.name
        elif entry.namespace != "api":
            yield from url_names(entry)


def events_of(act):
    """Each as its user, action, kind, number and part."""
    Event.objects.all().delete()
    act()
    return list(Event.objects.order_by("pk").values_list("user__username", "action", "kind", "number", "part"))


def test_every_url_is_audited_or_exempt_in_so_many_words():
    assert sorted([*PAGES, *RECORD_THEMSELVES, *EXEMPT]) == sorted(set(url_names(get_resolver())))


def test_each_way_to_read_or_download_a_letter_is_recorded(letter, admin):
    for page, action, part in [
        ("", "view", ""),
        ("download/", "view", ""),
        ("original/", "view", "original"),
        ("sent/", "view", "sent"),
        ("original/file/", "export", "original"),
        ("download/letter.txt", "export", "plain"),
        ("download/changes.docx", "export", "tracked"),
        ("download/report.html", "export", "report"),
    ]:
        url = f"/letters/{letter.pk}/{page}"
        assert events_of(lambda url=url: admin.get(url)) == [("admin", action, LETTER, letter.pk, part)], url


def test_what_was_refused_is_not_recorded_as_done(letter, editor, outsider, client):
    base = f"/letters/{letter.pk}"
    Team.objects.update(second_reader=True)
    assert events_of(lambda: (outsider.get(f"{base}/"), client.get(f"{base}/"), editor.post(f"{base}/delete/"))) == []
    assert events_of(lambda: (editor.get(f"{base}/download/letter.txt"), editor.post(f"{base}/approve/"))) == []
    assert [event[1] for event in events_of(lambda: editor.post(f"{base}/details/", {"title": ""}))] == ["view"]


def test_a_button_in_a_row_is_a_change_only_if_it_changed_something(letter, editor):
    def press(*arguments, **more):
        events = events_of(lambda: editor.act(row_with(letter, "balie"), *arguments, **more))
        assert {event[2:4] for event in events} == {(LETTER, letter.pk)}
        return {(event[1], event[4]) for event in events}

    assert press("history") == {("view", "")}
    assert press("history", "De balie is open op maandag.") == {("view", ""), ("change", "text")}
    assert press("comment", remark="Klopt dit?") == {("add", "comment")}
    assert ("approve", "text") in press("approve")


def test_typing_on_and_polling_write_nothing_until_some_minutes_have_passed(letter, editor, admin):
    def type_and_poll(person, text):
        with CaptureQueriesContext(connection) as queries:
            person.act(row_with(letter, "balie"), "save", text)
            person.get(f"/letters/{letter.pk}/progress/")
        return sum('INSERT INTO "audit_event"' in query["sql"] for query in queries)

    assert [type_and_poll(editor, text) for text in ("De", "De balie", "De balie is")] == [2, 0, 0]
    assert type_and_poll(admin, "De balie is open.") == 2
    Event.objects.update(at=F("at") - FOLD)
    assert type_and_poll(editor, "De balie is dicht.") == 2


def test_every_download_counts(letter, editor):
    assert len(events_of(lambda: [editor.get(f"/letters/{letter.pk}/original/file/") for _time in range(2)])) == 2


def test_uploads_and_bulk_actions_are_recorded_letter_by_letter(editor, team):
    files = [SimpleUploadedFile(name, b"De balie is open.") for name in ("a.txt", "b.txt")]
    added = events_of(lambda: editor.post("/letters/new/", {"team": team.pk, "uploads": files}))
    numbers = sorted(Letter.objects.values_list("pk", flat=True))
    assert added == [("editor", "add", LETTER, number, "") for number in numbers]
    for button, action, part in (
        ("download", "export", "bundle"),
        ("assign", "change", "details"),
        ("redraft", "change", "drafts"),
    ):
        events = events_of(lambda button=button: editor.post("/letters/bulk/", {"action": button, "letter": numbers}))
        assert sorted(events) == [("editor", action, LETTER, number, part) for number in numbers]


def test_seeing_which_letters_will_be_deleted_is_recorded(letter, admin):
    assert events_of(lambda: admin.get(f"/letters/delete/?letter={letter.pk}")) == [("admin", "view", LETTER, None, "")]


def test_tags_exports_and_releases_are_recorded(approved, document, review_tags, admin):
    assert events_of(lambda: review_tags(document)) == [
        ("admin", action, LETTER, approved.pk, "tags") for action in ("view", "change")
    ]

    def export():
        admin.get("/pairs/export.csv", {"personal": "on"})
        admin.post("/pairs/releases/new/?name=Een&format=csv")
        url = Release.objects.get().get_absolute_url()
        admin.get(f"{url}download/")
        admin.post(f"{url}delete/")

    assert [(action, kind, part) for _user, action, kind, _number, part in events_of(export)] == [
        ("export", "datasets.export", "personal"),
        ("add", "datasets.release", ""),
        ("export", "datasets.release", "anonymised"),
        ("delete", "datasets.release", ""),
    ]


def test_a_table_is_recorded_from_import_to_deletion(import_table, admin):
    def import_and_delete():
        import_table("Complex,Simple\nHet is reeds laat.,Het is al laat.")
        admin.post(f"/pairs/tables/{Table.objects.get().pk}/delete/")

    assert [event[1:3] for event in events_of(import_and_delete)] == [
        (action, "datasets.table") for action in ("add", "view", "delete")
    ]


def test_the_glossary_is_recorded_without_its_words(editor, team):
    url = f"/glossary/{team.pk}/"
    assert events_of(lambda: (editor.post(f"{url}new/", {"word": "leges"}), editor.get(f"{url}export.csv"))) == [
        ("editor", action, "accounts.team", team.pk, "glossary") for action in ("change", "export")
    ]
    pk = Entry.objects.get().pk
    assert events_of(lambda: editor.post(f"{url}{pk}/delete/")) == [("editor", "delete", "glossary.entry", pk, "")]


def test_users_and_teams_are_recorded(admin, editor):
    def manage():
        admin.post("/teams/new/", {"name": "Wonen"})
        admin.post(f"/users/{editor.user.pk}/", {"username": "editor", "role": "admin", "is_active": "on"})
        admin.post(f"/users/{editor.user.pk}/password/", {"new_password1": PASSWORD, "new_password2": PASSWORD})

    assert events_of(manage) == [
        ("admin", "add", "accounts.team", Team.objects.get(name="Wonen").pk, ""),
        ("admin", "change", "accounts.user", editor.user.pk, "rights"),
        ("admin", "change", "accounts.user", editor.user.pk, "password"),
    ]


def test_logins_are_recorded_and_failures_cannot_flood_the_trail(editor, client):
    editor.user.set_password(PASSWORD)
    editor.user.save()

    def try_all():
        for name, password in [("Editor", "fout"), ("editor", "mis"), ("niemand", "fout"), ("editor", PASSWORD)]:
            client.post("/login/", {"username": name, "password": password})
        client.post("/logout/")

    assert [event[:4] for event in events_of(try_all)] == [
        (None, "fail_login", "accounts.user", editor.user.pk),
        (None, "fail_login", "", None),
        ("editor", "log_in", "", None),
        ("editor", "log_out", "", None),
    ]


def test_housekeeping_deletes_only_the_events_that_have_had_their_time(db, settings):
    old, young = (Event.objects.create(action="view") for _each in range(2))
    Event.objects.update(at=F("at") - settings.AUDIT_KEPT_FOR + timedelta(hours=1))
    Event.objects.filter(pk=old.pk).update(at=F("at") - timedelta(hours=2))
    enforce()
    assert list(Event.objects.all()) == [young]
