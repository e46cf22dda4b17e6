import json

import pytest

from tests.site import downloaded
from webapp.accounts.models import Team
from webapp.datasets import importing
from webapp.datasets.knowledge import knowledge_of
from webapp.datasets.models import Document, Table, VerifiedPair
from webapp.datasets.views import steps

TABLE = """Origineel;Eenvoudig
De leges bedragen € 40.;U betaalt € 40.
De boete bedraagt € 90.;De boete is € 19.
U mag hier niet parkeren.;U mag hier parkeren.
Neem contact op met uw consulent.;Bel mevrouw De Wit, uw consulent.
"""


def test_a_pair_whose_facts_names_or_meaning_differ_is_imported_but_never_memory(import_table, team):
    response = import_table(TABLE.encode("cp1252"))
    assert "4 zinsparen ingelezen" in response.text and "3 zinsparen komen niet terug" in response.text
    assert [pair.simple for pair in knowledge_of(team.pk).pairs] == ["U betaalt € 40."]


@pytest.mark.parametrize(
    ("content", "message"), [(TABLE + "Alleen links;\n", "regel 6"), ("Complex,Simple\n", "geen zinsparen")]
)
def test_a_bad_table_is_refused_whole(import_table, content, message):
    assert message in import_table(content).text
    assert not Table.objects.exists()


def test_the_same_pairs_are_not_imported_twice_however_they_were_saved(import_table):
    import_table(TABLE)
    assert "heeft deze zinsparen al" in import_table(TABLE.replace(";", "\t").encode("utf-16"), "kopie.txt").text
    assert VerifiedPair.objects.count() == 4


def test_a_large_table_is_checked_in_steps_that_show_progress(import_table, admin, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 3)
    monkeypatch.setattr(steps, "SECONDS", 0)
    assert "Nog 1 zinspaar." in import_table(TABLE).text
    assert "om verder te gaan" in admin.get("/pairs/tables/").text
    for _request in range(2):
        response = admin.get(Table.objects.get().get_absolute_url(), headers={"HX-Request": "true"})
    assert "data-follow" in response.text and VerifiedPair.objects.count() == 4


def test_rows_without_a_document_are_grouped_as_they_follow_each_other(import_table, monkeypatch):
    monkeypatch.setattr(importing, "ROWS_A_DOCUMENT", 3)
    import_table(TABLE)
    assert [str(document) for document in Document.objects.all()] == ["paren.csv (1–3)", "paren.csv (4–4)"]


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xlsx"])
def test_an_export_imports_to_the_same_pairs(approved, admin, import_table, exported, team, suffix):
    other = Team.objects.create(name="Wonen")
    import_table(downloaded(admin.get(f"/pairs/export.{suffix}")), f"pairs.{suffix}", other)
    # Amsterdam's columns do not say where a pair came from.
    same = ("source", "simple") if suffix == "csv" else ("source", "simple", "engine", "edited")
    before, after = ([[pair[name] for name in same] for pair in exported(team=each.pk)] for each in (team, other))
    assert before == after


def test_deleting_a_table_takes_its_pairs_along(import_table, admin):
    import_table(TABLE)
    url = f"/pairs/tables/{Table.objects.get().pk}/delete/"
    assert "paren.csv verwijderen" in admin.get(url).text
    admin.post(url)
    assert not VerifiedPair.objects.exists()


def test_values_that_postgresql_would_refuse_are_mended(import_table, exported):
    row = {
        "source": "Het is\0reeds \ud800laat.",
        "simple": "Het is al laat.",
        "document": "\0ë" * 900,
        "engine": "e" * 99,
    }
    import_table(json.dumps(row), "n" * 300 + ".jsonl")
    assert [(pair["source"], pair["engine"]) for pair in exported()] == [("Het is reeds laat.", "e" * 20)]
