import hashlib
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core import serializers
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from simplify_engine.engines.pivot.profiles import Profile, Stage
from simplify_engine.models.provenance import TrainingFile, write_provenance
from tests.site import downloaded, row_with
from webapp.audit.models import Event
from webapp.backups.models import Backup
from webapp.datasets.knowledge import knowledge_of
from webapp.datasets.models import Document, Export, Release, VerifiedPair
from webapp.letters.models import Letter
from webapp.retention.deleting import delete_letter


def delete_url(letter):
    return f"/letters/{letter.pk}/delete/"


@pytest.fixture
def install_model(tmp_path, monkeypatch):
    """A model in the pivot's profiles. With None for its data it says nothing of them."""

    def install(domain, data, dutch_pairs=True):
        monkeypatch.setenv("KLAARTAAL_MODEL_DIR", str(tmp_path / "models"))
        folder = tmp_path / "work" / domain
        folder.mkdir(parents=True)
        if data is not None:
            write_provenance(folder, [TrainingFile("pairs.csv", hashlib.sha256(data).hexdigest(), dutch_pairs)])
        Profile(direct=Stage(str(folder))).write(tmp_path / "models" / "pivot" / f"{domain}.toml")

    return install


def test_only_the_reviewed_pairs_stay_and_only_anonymised(release, approved, admin, team, exported):
    admin.act(row_with(approved, "zagen"), "approve", "Wij zagen hem toen bij Esdoornlaan 14.")
    before = exported(state="reviewed")
    assert "Van 3 zinsparen zijn de labels nagekeken" in admin.get(delete_url(approved)).text
    admin.post(delete_url(approved))
    assert exported() == before and Release.objects.get().holds_deleted
    left = serializers.serialize("json", [*VerifiedPair.objects.all(), *Document.objects.all()])
    assert not any(secret in left for secret in ("Wolterink", "Esdoornlaan", "Boef"))
    assert "Ook moet u € 75 betalen." in [pair.simple for pair in knowledge_of(team.pk).pairs]


def test_without_a_review_every_pair_goes_with_its_letter(document, approved, admin):
    admin.post(delete_url(approved))
    assert not VerifiedPair.objects.exists() and not Document.objects.exists()


def test_only_an_admin_erases_the_reviewed_pairs_with_the_letter(release, approved, admin, editor):
    Letter.objects.update(created_by=editor.user)
    assert 'name="erase"' not in editor.get(delete_url(approved)).text
    assert editor.post(delete_url(approved), {"erase": "on"}).status_code == 403
    assert "Versie 1" in admin.post(delete_url(approved), {"erase": "on"}, follow=True).text
    assert not VerifiedPair.objects.exists()
    assert Event.objects.get(action="delete", kind="datasets.verifiedpair").count == 4


def test_an_admin_can_erase_kept_pairs_later_and_is_told_which_release_to_delete(release, approved, admin, make_pair):
    admin.post(delete_url(approved))
    other = make_pair("Deze hoort bij een brief die er nog is.")
    assert "Versie 1" not in admin.get("/privacy/copies/").text
    assert "Versie 1" in admin.get("/pairs/erase/").text
    assert "Versie 1" in admin.post("/pairs/erase/", follow=True).text
    assert list(VerifiedPair.objects.all()) == [other]
    admin.post(f"/pairs/releases/{release.pk}/delete/")
    assert not Release.objects.exists() and "kent geen uitgave" in admin.get("/privacy/copies/").text


def test_she_is_told_of_the_exports_models_and_backups_that_hold_it(release, approved, admin, make_pair, install_model):
    Backup.objects.create(path="/backups/before.zip", started_at=approved.created_at.replace(year=2020))
    Backup.objects.create(path="/backups/during.zip")
    other = make_pair("Deze komt uit een andere brief.")
    without = downloaded(admin.get("/pairs/export.csv", {"document": other.document_id}))
    personal = downloaded(admin.get("/pairs/export.csv", {"personal": "on"}))
    zipped = downloaded(admin.get(f"/pairs/releases/{release.pk}/download/"))
    admin.post(f"/pairs/releases/{release.pk}/delete/")
    install_model("clean", without)
    install_model("europarl", b"Another corpus", dutch_pairs=False)
    install_model("personal", personal)
    install_model("released", ZipFile(BytesIO(zipped)).read("train.csv"))
    install_model("resaved", personal + b"\r\n")
    install_model("silent", None)

    before = admin.get(delete_url(approved))
    after = admin.post(delete_url(approved), {"erase": "on"}, follow=True)
    for page, copies in ((before, before.context["preview"].copies), (after, after.context["copies"])):
        assert [(each.release_name, each.personal) for each in copies.exports] == [("Versie 1", False), ("", True)]
        assert [model.domain for model in copies.models] == ["personal", "released"]
        assert [model.domain for model in copies.doubtful_models] == ["resaved", "silent"]
        assert all(words in page.text for words in ("during.zip", "work/released", "work/silent", "Versie 1"))
    assert "before.zip" not in before.text
    Backup.objects.create(path="/backups/after.zip")
    assert "after.zip" not in admin.get("/privacy/copies/").text


def test_an_editor_is_not_shown_the_servers_paths(letter, editor):
    Letter.objects.update(created_by=editor.user)
    Backup.objects.create(path="/backups/during.zip")
    assert "during.zip" not in editor.get(delete_url(letter)).text


def test_a_release_with_a_deleted_letters_pairs_says_so_in_its_later_downloads(release, approved, admin):
    delete_letter(approved, admin.user, erase=True)
    admin.get(f"/pairs/releases/{release.pk}/download/")
    assert Export.objects.get().holds_deleted


def test_ticked_letters_are_listed_first_and_then_deleted_one_by_one(make_letter, admin):
    *ticked, spared = (make_letter("De balie is open.", f"{name}.txt") for name in ("een", "twee", "drie"))
    url = admin.post("/letters/bulk/", {"action": "delete", "letter": [letter.pk for letter in ticked]}).url
    assert "<li>twee</li><li>een</li>" in admin.get(url).text and Letter.objects.count() == 3
    assert "2 brieven zijn verwijderd" in admin.post(url, follow=True).text
    assert list(Letter.objects.all()) == [spared]
    assert {event.number for event in Event.objects.filter(action="delete")} == {letter.pk for letter in ticked}


def test_nothing_is_deleted_if_one_ticked_letter_is_not_hers(make_letter, editor, outsider):
    hers, other = make_letter("De balie is open."), make_letter("De balie is dicht.")
    Letter.objects.filter(pk=hers.pk).update(created_by=editor.user)
    url = f"/letters/delete/?letter={hers.pk}&letter={other.pk}&letter=x"
    assert "Er is niets verwijderd" in editor.post(url, follow=True).text
    outsider.post(url)
    assert Letter.objects.count() == 2


def test_deleting_reads_no_file_and_no_text(approved, admin):
    with CaptureQueriesContext(connection) as queries:
        delete_letter(approved, admin.user)
    read = " ".join(query["sql"].partition(" FROM ")[0] for query in queries if query["sql"].startswith("SELECT"))
    assert not [column for column in ("data", "as_pdf", "text", "source", "request", "trace") if f'"{column}"' in read]


def test_copies_that_were_destroyed_leave_the_list_but_a_model_trained_on_one_stays(
    document, approved, admin, install_model
):
    install_model("personal", downloaded(admin.get("/pairs/export.csv", {"personal": "on"})))
    now = timezone.now()
    _old, ticked, spared = (Backup.objects.create(started_at=now - timedelta(days)) for days in (40, 20, 10))
    delete_letter(approved, admin.user)
    admin.post("/privacy/copies/", {"export": Export.objects.get().pk, "backup": ticked.pk})
    page = admin.post("/privacy/copies/", {"before": timezone.localdate() - timedelta(30)}, follow=True)
    copies = page.context["copies"]
    assert (copies.exports, list(copies.backups)) == ([], [spared])
    assert [model.domain for model in copies.models] == ["personal"]
    assert Event.objects.filter(user=admin.user, action="delete", part="destroyed").count() == 3


@pytest.mark.parametrize("given", [{}, {"before": "2999-01-01"}, {"before": "gisteren"}, {"backup": "x"}])
def test_no_backup_leaves_the_list_by_a_slip(admin, given):
    Backup.objects.create()
    assert "notice error" in admin.post("/privacy/copies/", given, follow=True).text and Backup.objects.exists()
