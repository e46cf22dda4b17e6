from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from simplify_engine.formats.limits import MAX_TEXT_BYTES
from tests.site import LETTER, downloaded, rows, work
from webapp.letters.models import Letter


def upload(person, team, *files, **more):
    uploads = [SimpleUploadedFile(name, data) for name, data in files]
    return person.post("/letters/new/", {"team": team.pk, "uploads": uploads, **more}, follow=True)


def test_an_uploaded_letter_is_read_drafted_and_kept_as_it_was(admin, team):
    data = LETTER.encode("cp1252")
    assert "leest de brief" in upload(admin, team, ("Aanslag.TXT", data)).text
    work()
    letter = Letter.objects.get()
    assert "U moet € 125,50 binnen 6 weken betalen." in [row.text for row in rows(letter)]
    assert downloaded(admin.get(f"/letters/{letter.pk}/original/file/")) == data


def test_pasted_text_is_named_after_its_first_line(editor, team):
    upload(editor, team, text="Uw aanvraag\r\n\r\nU krijgt één vergunning.")
    work()
    letter = Letter.objects.get(title="Uw aanvraag")
    assert rows(letter)[-1].alignment.source == "U krijgt één vergunning."


def test_the_sample_letter_gets_drafts(admin, team):
    upload(admin, team, sample="yes")
    work()
    assert sum(row.text != row.alignment.source for row in rows(Letter.objects.get())) > 8


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("leeg.txt", b"", "leeg"), ("foto.exe", b"MZ", "soort bestand"), ("groot.txt", b"a" * (MAX_TEXT_BYTES + 1), "MB")],
    ids=["empty", "unknown", "oversized"],
)
def test_a_file_that_cannot_be_used_is_refused_by_name(admin, team, name, data, cause):
    [error] = upload(admin, team, (name, data)).context["form"].non_field_errors()
    assert error.startswith(f"{name}: ") and cause in error.removeprefix(name)
    assert not Letter.objects.exists()


def test_a_damaged_file_says_so_and_stays_available(admin, team):
    upload(admin, team, ("kapot.pdf", b"%PDF-1.7\n1 0 obj\n%%EOF"))
    work()
    letter = Letter.objects.get()
    assert "beschadigd" in admin.get(letter.get_absolute_url()).text
    assert downloaded(admin.get(f"/letters/{letter.pk}/original/file/")).startswith(b"%PDF")


def test_one_bad_file_in_a_zip_does_not_stop_the_others(admin, team):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, text in {"map/een.txt": LETTER, "leeg.txt": "", "twee.md": "# Kop\n\nU dient te komen."}.items():
            archive.writestr(name, text)
    page = upload(admin, team, ("brieven.zip", packed.getvalue()), ("drie.txt", b"Hallo daar."))
    assert set(Letter.objects.values_list("title", flat=True)) == {"een", "twee", "drie"}
    assert "leeg.txt" in page.text


def test_nobody_uploads_into_another_team(outsider, team):
    upload(outsider, team, text=LETTER)
    assert not Letter.objects.exists()


def test_only_an_admin_or_the_uploader_deletes_a_letter(letter, admin, editor):
    assert editor.post(f"/letters/{letter.pk}/delete/").status_code == 403
    admin.post(f"/letters/{letter.pk}/delete/")
    assert not Letter.objects.exists()
