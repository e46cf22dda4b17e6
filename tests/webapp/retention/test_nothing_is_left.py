"""Marked words go into a letter and through every feature. After its deletion they are sought everywhere."""

import json
import tempfile
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from simplify_engine.engines.gpt import destination
from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from tests.gpt_server import gpt_server, rewriting  # noqa: F401
from tests.site import downloaded, row_with, work
from webapp.api.models import Submission
from webapp.dashboard.models import Tally
from webapp.datasets.models import Document, PastLetter, Table
from webapp.engines.models import Exchange
from webapp.letters.models import Letter
from webapp.retention.deleting import delete_letter
from webapp.review.models import Candidate

NAME, WORD, TYPED, REMARK, FILE = MARKERS = ("Zwijgersma", "kwakkelbrug", "snorfietsje", "fluisterpost", "geheimdos")
MARKED = f"""Geachte mevrouw {NAME},

De {WORD} is gesloten. Wij verzoeken u de omleiding te volgen. U dient 12 euro te betalen.
"""
OTHER = "De poort is gesloten. Wij verzoeken u te wachten."


def places_with_markers():
    """Read with SQL, so that no table can hide behind a manager or the lack of a model."""
    contents = {"decoded sessions": repr([session.get_decoded() for session in Session.objects.all()])}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            cells = (cell for row in cursor.fetchall() for cell in row)
            contents[table] = repr([bytes(cell) if isinstance(cell, memoryview) else cell for cell in cells])
    return {place for place, text in contents.items() if any(word.lower() in text.lower() for word in MARKERS)}


def files_with_markers(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if any(word.lower().encode() in path.read_bytes().lower() for word in MARKERS)]


@pytest.fixture
def model(gpt_server, admin, team):  # noqa: F811
    gpt_server.respond = rewriting(lambda text: text.replace("is gesloten", "zit dicht"))
    admin.post("/status/", {"teams": [team.pk], "monthly_cap": 100_000})
    return gpt_server


@pytest.fixture
def upload(model, admin, team):
    def add(content, name="andere.txt"):
        file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
        admin.post("/letters/new/", {"team": team.pk, "uploads": [file], "sends_to": destination()})
        work()
        return Letter.objects.first()

    return add


@pytest.fixture
def folder(journal, real_database, monkeypatch):
    """The data folder, which also takes the temporary files."""
    monkeypatch.setenv("TMPDIR", str(real_database))
    monkeypatch.setattr(tempfile, "tempdir", None)
    if connection.vendor == "sqlite":
        connection.cursor().execute(f"PRAGMA journal_mode = {journal}")
    return real_database


def use_everything(letter, admin, team):
    base = f"/letters/{letter.pk}"
    Submission.objects.create(letter=letter, user=admin.user, reference=FILE, key=FILE)
    admin.act(row_with(letter, WORD), "save", f"De {WORD} zit dicht, ook voor uw {TYPED}.")
    admin.act(row_with(letter, WORD), "comment", remark=f"Zie de {REMARK}.")
    admin.act(row_with(letter, WORD), "ask", choice="own", remark=f"Noem de {REMARK} niet.")
    admin.act(row_with(letter, "omleiding"), "merge")
    admin.act(row_with(letter, "omleiding"), "unmerge")
    assert admin.act(row_with(letter, WORD), "approve", f"De {WORD} is dicht.").status_code == 200
    admin.approve_anyway(row_with(letter, "12 euro"), "U moet 21 euro betalen.", reason=f"Zie {REMARK}.")
    admin.approve_clean(letter)
    pages = ["/", "/original/", "/original/1.png", "/original/file/", "/download/", "/download/report.html", "/sent/"]
    for url in [*(base + page for page in pages), "/dashboard/", f"/glossary/{team.pk}/proposals/", "/pairs/tags/"]:
        assert admin.get(url).status_code == 200, url
    assert WORD.encode() in downloaded(admin.get("/pairs/export.csv", {"personal": "on"}))
    document = Document.objects.get(letter=letter)
    admin.post(document.get_absolute_url(), {"words": WORD, "label": "[ADDRESS]"})
    shown = admin.get(document.get_absolute_url()).context["unreviewed"]
    return document, [pair.pk for pair in shown]


@pytest.mark.parametrize(("erase", "journal"), [(False, "TRUNCATE"), (True, "WAL")])
def test_nothing_of_a_deleted_letter_is_left_in_any_table_or_file(folder, upload, admin, editor, team, erase):
    lines = [Text(line, 70, 200 + 14 * number) for number, line in enumerate(MARKED.splitlines()) if line]
    letter = upload(write_pdf([lines]), f"{FILE}.pdf")
    document, pairs = use_everything(letter, admin, team)
    other = upload(OTHER)
    assert other.exchanges.filter(request__contains=WORD).exists() and Tally.objects.filter(letter=letter).exists()
    # Its message is never fetched, and so stays in her session.
    admin.post(f"/pairs/tags/{document.pk}/confirm/", {"pair": pairs})
    assert len(places_with_markers()) >= 11
    assert files_with_markers(folder) or connection.vendor != "sqlite"

    admin.post(f"/letters/{letter.pk}/delete/", {"erase": "on"} if erase else {})

    assert places_with_markers() == set()
    assert files_with_markers(folder) == []
    assert team.pairs.count() == (0 if erase else len(pairs))
    assert "De poort zit dicht." in editor.get(other.get_absolute_url()).text
    assert "De poort is gesloten." in admin.get(f"/letters/{other.pk}/sent/").text


def lend(upload, admin):
    letter = upload(MARKED)
    admin.act(row_with(letter, WORD), "approve", f"De {WORD} is dicht.")
    return letter


def test_an_example_is_found_after_an_edit_has_deleted_its_pair(upload, admin):
    letter = lend(upload, admin)
    upload(OTHER)
    admin.act(row_with(letter, WORD), "save", "Het is dicht.")
    delete_letter(letter, admin.user)
    assert places_with_markers() == set()


def test_examples_stay_in_what_was_sent_while_their_own_letter_does(upload, admin):
    lend(upload, admin)
    other, unrelated = upload(OTHER), upload("Het loket is open.")
    delete_letter(unrelated, admin.user)
    assert WORD in admin.get(f"/letters/{other.pk}/sent/").text


def test_a_letter_that_is_deleted_while_the_model_answers_is_not_stored_again(real_database, upload, admin, model):
    letter, answer = lend(upload, admin), model.respond

    def delete_first(request):
        if Letter.objects.filter(pk=letter.pk).exists():
            delete_letter(letter, admin.user)
        connection.close()
        return answer(request)

    model.respond = delete_first
    upload(OTHER)
    assert WORD in str(model.requests[-1].body) and places_with_markers() == set()


def test_nothing_of_a_deleted_past_letter_is_left(upload, admin, team):
    original = SimpleUploadedFile(f"{FILE}.txt", MARKED.encode())
    rewrite = SimpleUploadedFile("nieuw.txt", MARKED.replace("gesloten", "dicht").encode())
    url = admin.post(
        "/past/", {"team": team.pk, "original": original, "rewrite": rewrite, "sends_to": destination()}
    ).url
    admin.get(url, headers={"HX-Request": "true"})
    admin.post(f"{url}verify/", {"version": 1})
    assert upload(OTHER).exchanges.filter(request__contains=WORD).exists()
    admin.post(f"{url}delete/")
    assert not PastLetter.objects.exists() and places_with_markers() == set()


def test_nothing_of_a_deleted_table_is_left(upload, admin, team):
    file = SimpleUploadedFile(f"{FILE}.csv", f"Complex,Simple\nDe {WORD} is gesloten.,De {WORD} is dicht.".encode())
    admin.post("/pairs/tables/", {"team": team.pk, "table": file, "sends_to": destination()}, follow=True)
    assert upload(OTHER).exchanges.filter(request__contains=WORD).exists()
    admin.post(f"/pairs/tables/{Table.objects.get().pk}/delete/")
    assert places_with_markers() == set()


def test_examples_from_before_an_upgrade_stay_until_their_team_deletes_a_letter(upload, admin):
    upload(OTHER)
    older = upload("De balie is dicht.")
    prompt = json.dumps({"voorbeelden": [{"zin": f'Een "{WORD}" [NAME]\\', "tekst": "]"}], "zinnen": ["Blijft."]})
    Exchange.objects.update(request=json.dumps({"messages": [{"role": "user", "content": prompt}]}), reply=prompt)
    Candidate.objects.filter(engine="gpt").update(trace=[["Prompt", f"Schrijf eenvoudig.\n\n{prompt}"]])
    import_module("webapp.retention.migrations.0001_initial").note_untraceable_examples(apps, None)
    assert places_with_markers()
    admin.post(f"/letters/{older.pk}/delete/")
    assert places_with_markers() == set()
    [message] = json.loads(Exchange.objects.first().request)["messages"]
    assert json.loads(message["content"]) == {"voorbeelden": "…", "zinnen": ["Blijft."]}
