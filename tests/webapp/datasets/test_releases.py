import hashlib
import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.site import downloaded
from webapp.datasets.models import Release, VerifiedPair

NEW = "/pairs/releases/new/?name=Versie+1&format=csv"


@pytest.fixture
def release(document, review_tags, admin):
    admin.post(document.get_absolute_url(), {"words": "Boef", "label": "[NAME]"})
    review_tags(document)
    admin.post(NEW)
    return Release.objects.get()


def contents(admin, release):
    return downloaded(admin.get(f"/pairs/releases/{release.pk}/download/"))


def test_a_release_needs_reviewed_tags_unless_the_admin_says_otherwise(document, admin):
    assert "Kijk eerst de labels na" in admin.post(NEW).text
    assert "labels heeft nagekeken: 4" in admin.get(f"{NEW}&unreviewed=on").text
    assert not Release.objects.exists()


def test_the_datasheet_and_each_pair_say_what_began_as_a_draft(release, admin):
    archive = ZipFile(BytesIO(contents(admin, release)))
    assert archive.namelist() == ["README.md", "train.jsonl", "train.csv"]
    engines = {pair["simple"]: pair["engine"] for pair in map(json.loads, archive.open("train.jsonl"))}
    assert (engines["Ook moet u € 75 betalen."], engines["Uw hond [NAME] loopt vaak los."]) == ("rewrite", "")
    drafts = sum(map(bool, engines.values()))
    assert f"voorstel van de computer: {drafts} van de 4." in archive.read("README.md").decode()


def test_a_release_does_not_change_and_its_name_is_taken(release, admin):
    VerifiedPair.objects.update(withdrawn=True)
    assert hashlib.sha256(contents(admin, release)).hexdigest() == release.sha256
    assert "al een uitgave met deze naam" in admin.post(NEW).text


def test_what_an_admin_types_stays_text_on_the_page(document, admin):
    url = f"{NEW}&unreviewed=on&description=<b>vet</b>"
    assert all("&lt;b&gt;vet" in response.text for response in (admin.get(url), admin.post(url, follow=True)))
