"""A site with three people, who try every view: an admin, an editor of the letter's team, and an outsider."""

import pytest
from django.test import Client

from simplify_engine.formats.blocks import File
from webapp.accounts.models import Role, Team, User
from webapp.letters.intake import take_in
from webapp.review.rows import body, rows_of
from worker.loop import work_once

LETTER = """Geachte heer Smit,

U dient € 125,50 binnen zes weken te betalen. De balie is op maandag open. Wij sturen u geen herinnering.

Indien u vragen heeft, kunt u ons bellen.
"""


@pytest.fixture(autouse=True)
def _own_settings(settings, monkeypatch):
    settings.SECRET_KEY = "only for tests"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    for name in ("BASE_URL", "MODEL", "API_KEY"):
        monkeypatch.delenv(f"KLAARTAAL_GPT_{name}", raising=False)


class Person(Client):
    """A logged-in browser."""

    def __init__(self, username, team, role=Role.EDITOR):
        super().__init__()
        self.user = User.objects.create(username=username, role=role)
        self.user.teams.add(team)
        self.force_login(self.user, "django.contrib.auth.backends.ModelBackend")

    def act(self, row, action, text=None, **more):
        """Press a button in a row, as it stood on this person's page."""
        data = {"text": row.text if text is None else text, "base": row.alignment.revision_id or "", **more}
        return self.post(f"/rows/{row.alignment.pk}/{action}/", data, headers={"HX-Request": "true"})

    def approve_clean(self, letter, as_seen=None):
        seen = [row.version for row in as_seen or rows(letter)]
        return self.post(f"/letters/{letter.pk}/approve-clean/", {"seen": seen})

    def approve_anyway(self, row, text=None, reason=""):
        """Approve, and answer the question that follows."""
        asked = self.act(row, "approve", text)
        assert asked.status_code == 422
        return self.act(asked.context["row"], "approve", choice=asked.context["blocked"].digest, reason=reason)


def work():
    while work_once("test"):
        pass


def rows(letter):
    return rows_of(body(letter.alignments.all()))


def row_with(letter, words):
    [row] = [row for row in rows(letter) if words in row.alignment.source]
    return row


def downloaded(response):
    assert response.status_code == 200
    return b"".join(response.streaming_content)


@pytest.fixture
def team(db):
    return Team.objects.create(name="Belastingen")


@pytest.fixture
def admin(team):
    return Person("admin", team, Role.ADMIN)


@pytest.fixture
def editor(team):
    return Person("editor", team)


@pytest.fixture
def outsider(db):
    return Person("outsider", Team.objects.create(name="Zorg"))


@pytest.fixture
def make_letter(team, admin):
    def make(content=LETTER, name="brief.txt", team=team):
        data = content.encode() if isinstance(content, str) else content
        [letter] = take_in([File(name, data)], team, admin.user).letters
        work()
        letter.refresh_from_db()
        return letter

    return make


@pytest.fixture
def letter(make_letter):
    return make_letter()
