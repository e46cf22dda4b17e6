"""Several people save the same thing at the same moment."""

from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.gpt_server import gpt_server  # noqa: F401
from tests.site import Person
from tests.webapp.retention.conftest import at_once, real_database  # noqa: F401
from webapp.accounts.models import Role, Team
from webapp.engines.models import LanguageModel
from webapp.glossary.models import Entry, Sender


@pytest.fixture
def all_post(at_once):  # noqa: F811
    team = Team.objects.create(name="Belastingen")
    admins = [Person(f"admin{number}", team, Role.ADMIN) for number in range(4)]

    def post(url, data):
        return sorted(each.status_code for each in at_once(*(partial(admin.post, url, data()) for admin in admins)))

    return post


def test_a_word_is_added_once_and_the_others_are_told(all_post):
    for word in ("thans", "heden", "terstond"):
        assert all_post("/glossary/site/new/", partial(dict, word=word, preferred="nu")) == [302, 400, 400, 400]
    assert Entry.objects.count() == 3


def test_a_file_is_imported_once(all_post):
    def file():
        return {"file": SimpleUploadedFile("woorden.csv", b"Woord;Liever\nthans;nu\nheden;vandaag")}

    assert all_post("/glossary/site/import/", file) == [302] * 4 and Entry.objects.count() == 2


def test_a_setting_is_stored_once(all_post, gpt_server):  # noqa: F811
    assert all_post("/glossary/site/sender/", partial(dict, word="we")) == [302] * 4
    assert all_post("/status/", partial(dict, monthly_cap=5)) == [302] * 4
    assert (Sender.objects.get().word, LanguageModel.objects.get().monthly_cap) == ("we", 5)
