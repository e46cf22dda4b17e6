import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.site import Person
from webapp.datasets.knowledge import knowledge_of
from webapp.datasets.models import PastFile, PastLetter, VerifiedPair
from webapp.datasets.urls import urlpatterns

HTMX = {"HX-Request": "true"}
ORIGINAL = """De heer K. Zomer
Dijkweg 3
8011 AA Zwolle

Geachte heer Zomer,

Uw paspoort ligt gereed aan de balie. De kosten van het paspoort bedragen € 83. Op zaterdag is het stadhuis gesloten.
"""
REWRITE = """Beste meneer Zomer,

Uw paspoort ligt klaar bij de balie. Het paspoort kost € 38. Op zaterdag is het stadhuis dicht.
"""


def upload(person, team, original=ORIGINAL, rewrite=REWRITE, name="paspoort.txt"):
    files = {"original": SimpleUploadedFile(name, original.encode())}
    files["rewrite"] = SimpleUploadedFile("nieuw.txt", rewrite.encode())
    return person.post("/past/", {**files, "team": team.pk})


@pytest.fixture
def past(editor, team):
    editor.get(upload(editor, team).url, headers=HTMX)
    return PastLetter.objects.get()


def act(person, past, action, **ticked):
    response = person.post(f"/past/{past.pk}/{action}/", {"version": past.version, **ticked})
    past.refresh_from_db()
    return response


def pairs(past):
    return [(link.source, link.simple) for link in past.links if link.is_pair]


ONE_TO_ONE = [((index,), (index,)) for index in range(4)]


def test_the_upload_answers_at_once_and_the_files_go_once_they_are_aligned(editor, team):
    url = upload(editor, team).url
    assert "We koppelen de zinnen" in editor.get(url).text
    assert "data-follow" in editor.get(url, headers=HTMX).text
    assert pairs(PastLetter.objects.get()) == ONE_TO_ONE
    assert not PastFile.objects.exists()
    assert "Dijkweg" not in editor.get(url).text


def test_links_count_only_once_verified_and_a_changed_fact_is_never_memory(past, editor, team):
    assert "€ 38" in editor.get(past.get_absolute_url()).context["rows"][2].findings[0].message
    assert not VerifiedPair.objects.exists()
    act(editor, past, "verify")
    assert VerifiedPair.objects.filter(origin="past_letter").count() == 4
    remembered = [pair.simple for pair in knowledge_of(team.pk).pairs]
    assert "Op zaterdag is het stadhuis dicht." in remembered
    assert "Het paspoort kost € 38." not in remembered


def test_sentences_can_be_linked_unlinked_and_put_back(past, editor):
    act(editor, past, "link", source=[1, 2], simple=[2])
    assert pairs(past) == [((0,), (0,)), ((1, 2), (2,)), ((3,), (3,))]
    act(editor, past, "unlink", simple=[0])
    assert pairs(past) == [((1, 2), (2,)), ((3,), (3,))]
    act(editor, past, "undo")
    act(editor, past, "undo")
    assert pairs(past) == ONE_TO_ONE


@pytest.mark.parametrize(("ticked", "status"), [({"source": [1]}, 422), ({"source": [9], "simple": [0]}, 400)])
def test_a_link_needs_a_sentence_on_each_side(past, editor, ticked, status):
    assert act(editor, past, "link", **ticked).status_code == status
    assert pairs(past) == ONE_TO_ONE


def test_nobody_verifies_or_overwrites_links_that_she_has_not_seen(past, editor, admin):
    act(admin, past, "unlink", source=[0])
    for action in ("verify", "link"):
        response = editor.post(f"/past/{past.pk}/{action}/", {"version": 1, "source": [1], "simple": [2]})
        assert response.status_code == 409
    assert not VerifiedPair.objects.exists()


def test_verifying_twice_or_after_reopening_doubles_nothing_and_a_withdrawn_pair_stays_out(past, editor, admin):
    act(editor, past, "verify")
    assert act(editor, past, "verify").status_code == act(editor, past, "unlink", source=[0]).status_code == 409
    admin.post(f"/pairs/{VerifiedPair.objects.first().pk}/withdraw/")
    act(editor, past, "reopen")
    assert not VerifiedPair.objects.exportable().exists()
    act(editor, past, "verify")
    assert (VerifiedPair.objects.count(), VerifiedPair.objects.exportable().count()) == (4, 3)


def test_its_pairs_are_anonymised_and_the_reviewed_ones_outlive_it(past, editor, exported, review_tags):
    act(editor, past, "verify")
    assert exported()[0]["simple"] == "Beste meneer [NAME],"
    review_tags(PastLetter.objects.get().document)
    editor.post(f"/past/{past.pk}/delete/")
    assert not PastLetter.objects.exists()
    assert VerifiedPair.objects.first().source == "Geachte heer [NAME],"


@pytest.mark.parametrize(
    ("files", "message"),
    [({"name": "brief.exe"}, "Klaartaal kan"), ({"rewrite": ORIGINAL}, "hetzelfde bestand"), ({"rewrite": ""}, "leeg")],
)
def test_a_wrong_file_is_refused_at_once(editor, team, files, message):
    assert message in str(upload(editor, team, **files).context["form"].errors)
    assert not PastLetter.objects.exists()


def test_a_file_without_text_is_named_on_the_letters_page(editor, team):
    url = upload(editor, team, rewrite=" \n ").url
    editor.get(url, headers=HTMX)
    assert "nieuw.txt: " in editor.get(url).text


def test_it_does_not_exist_for_an_outsider(past, outsider, team):
    for route in (str(pattern.pattern) for pattern in urlpatterns):
        if route.startswith("past/<"):
            url = "/" + route.replace("<int:pk>", str(past.pk))
            assert outsider.get(url).status_code in (404, 405), url
            assert outsider.post(url, {"version": 1}).status_code == 404, url
    assert "paspoort" not in outsider.get("/past/").text
    assert "team" in upload(outsider, team).context["form"].errors


def test_a_colleague_may_correct_and_verify_it_but_not_delete_it(past, team, admin):
    colleague = Person("collega", team)
    assert "paspoort" in colleague.get("/past/").text
    assert act(colleague, past, "unlink", source=[0]).status_code == 200
    assert act(colleague, past, "verify").status_code == 302
    assert act(colleague, past, "delete").status_code == 403
    admin.post(f"/past/{past.pk}/delete/")
    assert not VerifiedPair.objects.exists()


def test_a_nul_in_a_letter_and_a_long_file_name_are_stored_on_any_database(editor, team):
    html = "<p>Uw paspoort&#0; ligt\0 gereed aan de balie.</p>"
    editor.get(upload(editor, team, html, name="n" * 300 + ".html").url, headers=HTMX)
    past = PastLetter.objects.get()
    assert (past.problem or past.source) and "\0" not in past.problem + "".join(line.text for line in past.source)


def test_working_on_the_links_starts_the_retention_period_anew(past, editor):
    before = past.changed_at
    act(editor, past, "verify")
    assert past.changed_at > before
