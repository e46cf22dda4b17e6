import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.site import downloaded, rows
from webapp.datasets.models import Document, VerifiedPair
from webapp.datasets.views import steps

PERSONAL = """Mevrouw T. Wolterink
Esdoornlaan 14
7411 AB Deventer

Geachte mevrouw Wolterink,

Tevens dient u € 75 te betalen. Uw hond Boef loopt vaak los. Wij zagen hem bij Esdoornlaan 14.
"""


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    """A slow machine must not turn a download into a progress page."""
    monkeypatch.setattr(steps, "SECONDS", 10_000)


@pytest.fixture
def approved(make_letter, admin):
    """A letter with personal data, of which every sentence is approved."""
    letter = make_letter(PERSONAL, "hond.txt")
    for row in rows(letter):
        if row.alignment.block.is_prose:
            assert admin.act(row, "approve").status_code == 200
    return letter


@pytest.fixture
def document(approved, admin):
    admin.get("/pairs/tags/")
    return Document.objects.get(letter=approved)


@pytest.fixture
def review_tags(admin):
    def review(document):
        shown = admin.get(document.get_absolute_url()).context["unreviewed"]
        return admin.post(f"/pairs/tags/{document.pk}/confirm/", {"pair": [pair.pk for pair in shown]})

    return review


@pytest.fixture
def exported(admin):
    def export(**filters):
        return [json.loads(line) for line in downloaded(admin.get("/pairs/export.jsonl", filters)).splitlines()]

    return export


@pytest.fixture
def import_table(admin, team):
    def upload(content, name="paren.csv", team=team, follow=True):
        file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
        return admin.post("/pairs/tables/", {"table": file, "team": team.pk}, follow=follow)

    return upload


@pytest.fixture
def make_pair(team):
    def make(source, simple="Zo is het.", **fields):
        usual = {"team": team, "engine": "original", "edited": True, "in_bulk": False, "reusable": True}
        return VerifiedPair.objects.create(
            source=source, simple=simple, **(usual | {"document": Document.objects.create()} | fields)
        )

    return make
