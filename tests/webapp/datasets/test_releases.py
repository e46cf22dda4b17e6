import hashlib
import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core import serializers

from tests.site import downloaded, row_with
from webapp.datasets.erasing import detach_reviewed, releases_holding
from webapp.datasets.knowledge import knowledge_of
from webapp.datasets.models import Document, Release, VerifiedPair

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


def test_of_a_deleted_letter_only_the_reviewed_pairs_stay_and_only_anonymised(release, approved, admin, team, exported):
    admin.act(row_with(approved, "zagen"), "approve", "Wij zagen hem toen bij Esdoornlaan 14.")
    before = exported(state="reviewed")
    assert releases_holding(approved) == [release]
    assert detach_reviewed(approved) == 3
    approved.delete()
    assert exported() == before
    left = serializers.serialize("json", [*VerifiedPair.objects.all(), *Document.objects.all()])
    assert not any(secret in left for secret in ("Wolterink", "Esdoornlaan", "Boef"))
    assert "Ook moet u € 75 betalen." in [pair.simple for pair in knowledge_of(team.pk).pairs]


def test_without_a_review_every_pair_goes_with_its_letter(document, approved):
    assert (detach_reviewed(approved), releases_holding(approved)) == (0, [])
    approved.delete()
    assert not VerifiedPair.objects.exists() and not Document.objects.exists()


def test_an_admin_can_erase_kept_pairs_and_is_told_which_release_to_delete(release, approved, admin, make_pair):
    detach_reviewed(approved)
    approved.delete()
    other = make_pair("Deze hoort bij een brief die er nog is.")
    assert admin.get("/pairs/erase/").context["releases"] == [release]
    admin.post("/pairs/erase/")
    assert list(VerifiedPair.objects.all()) == [other]
    admin.post(f"/pairs/releases/{release.pk}/delete/")
    assert not Release.objects.exists()
