from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from simplify_engine.engines.gpt import destination
from tests.gpt_server import gpt_server  # noqa: F401
from tests.site import LETTER, downloaded, work
from webapp.accounts.models import Team
from webapp.audit.models import Event
from webapp.jobs.models import Job
from webapp.letters.models import Letter


def upload(system, name, data, key="", **details):
    form = {"team": system.user.teams.get().pk, "file": SimpleUploadedFile(name, data), **details}
    return system.post("/letters", form, headers={"Idempotency-Key": key})


def test_a_file_is_submitted_and_followed_until_it_is_drafted(system, editor):
    answer = upload(system, "aanslag.txt", LETTER.encode(), reference="Z-1")
    assert answer.status_code == 201
    assert answer.json().items() >= {"title": "aanslag", "reference": "Z-1", "work": "reading"}.items()
    assert answer.json()["holds"] == ["not_read"]
    work()
    letter = system.get(answer["Location"]).json()
    assert (letter["work"], letter["status"], letter["approved"], letter["to_review"]) == ("done", "draft", 0, 5)
    assert letter["progress"] == {"sentences": 5, "drafted": 5}
    assert "125,50" in editor.get(letter["editor_url"]).text
    assert downloaded(system.get(f"{answer['Location']}/files/original")) == LETTER.encode()


def test_a_text_is_named_after_its_first_line_unless_it_has_a_title(system):
    assert system.submit(LETTER).json()["title"] == "Geachte heer Smit"
    assert Letter.objects.get(pk=system.submit(LETTER, title="Aanslag 3/4").json()["id"]).title == "Aanslag 3/4"


def test_a_bulk_letter_queues_behind_one_that_came_later(system, editor, team):
    bulk = system.submit(bulk=True).json()["id"]
    editor.post("/letters/new/", {"team": team.pk, "text": "Dag."})
    single = system.submit().json()["id"]
    assert [job.letter_id for job in Job.objects.all()][1:] == [single, bulk]


def test_a_retry_makes_no_second_letter(system):
    first, again = (upload(system, "a.txt", b"Dag.", key="k") for _ in range(2))
    assert (first.status_code, again.status_code) == (201, 200) and first.json() == again.json()
    assert Letter.objects.count() == Job.objects.count() == Event.objects.filter(action="add").count() == 1


@pytest.mark.parametrize("other", [{"text": "Anders."}, {"reference": "Z-2"}])
def test_a_key_cannot_swallow_another_letter(system, other):
    system.submit(key="k")
    assert system.submit(key="k", **other).status_code == 409
    assert Letter.objects.count() == 1


def test_keys_of_two_accounts_do_not_meet_and_no_key_is_not_one(system, admin, system_of):
    answers = [system.submit(key="k"), system_of(admin).submit(key="k"), system.submit(), system.submit()]
    assert [answer.status_code for answer in answers] == [201] * 4


def test_a_second_file_is_not_dropped_unnoticed(system, team):
    files = [SimpleUploadedFile(name, b"Dag.") for name in ("a.txt", "b.txt")]
    assert system.post("/letters", {"team": team.pk, "file": files}).status_code == 400


def zipped():
    with ZipFile(data := BytesIO(), "w") as archive:
        archive.writestr("brief.txt", LETTER)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("a.txt", b"", "leeg"), ("a.docx", b"Dag.", "geen .docx"), ("a.zip", zipped(), ".pdf"), ("a.exe", b"MZ", ".pdf")],
    ids=["empty", "misnamed", "zip", "program"],
)
def test_a_file_that_is_no_letter_is_refused_with_the_cause(system, name, data, cause):
    answer = upload(system, name, data)
    assert answer.status_code == 422 and cause in answer.json()["detail"]
    assert not Letter.objects.exists()


def test_a_file_that_the_worker_cannot_read_fails_with_its_problem(system):
    url = upload(system, "a.html", b"<p></p>")["Location"]
    work()
    letter, refused = system.get(url).json(), system.get(f"{url}/files/letter.txt")
    assert letter["work"] == "failed" and "geen leesbare tekst" in letter["problems"][0]
    assert refused.status_code == 409 and refused.json()["detail"] == letter["problems"][0]


def test_text_stays_here_unless_both_the_admin_and_the_caller_name_the_host(system, gpt_server):  # noqa: F811
    host = destination()
    assert system.get("/teams").json()["results"][0]["may_send_to"] is None
    assert system.submit(sends_to=host).json()["sends_to"] is None
    Team.objects.update(sends_to=host)
    assert system.get("/teams").json()["results"][0]["may_send_to"] == host
    assert system.submit().json()["sends_to"] is None
    assert system.submit(sends_to="elders.invalid").status_code == 422
    system.send("/simplify", team=Team.objects.get().pk, text=LETTER)
    work()
    assert not gpt_server.requests

    assert system.submit(sends_to=host).json()["sends_to"] == host
    work()
    assert gpt_server.requests


def test_letters_are_listed_in_pages_and_found_by_their_reference(system):
    ids = [system.submit(reference=f"Z-{number % 2}").json()["id"] for number in range(5)]
    first = system.get("/letters", {"reference": "Z-0", "limit": 2}).json()
    system.submit(reference="Z-0")
    second = system.get(first["next"]).json()
    assert [letter["id"] for letter in first["results"] + second["results"]] == ids[::-2]
    assert second["next"] is None
    assert system.get("/letters", {"status": "approved"}).json()["results"] == []


def test_a_longer_list_takes_no_more_queries(system, django_assert_max_num_queries):
    for _ in range(12):
        system.submit()
    with django_assert_max_num_queries(8):
        assert len(system.get("/letters").json()["results"]) == 12


def test_a_misspelt_filter_or_form_field_is_refused_rather_than_passed_over(system, team):
    system.submit(reference="Z-1")
    file = SimpleUploadedFile("brief.txt", b"De balie is open.")
    for answer in (
        system.get("/letters", {"referentie": "Z-2"}),
        system.post("/letters", {"team": team.pk, "file": file, "referentie": "Z-2"}),
    ):
        assert (answer.status_code, answer.json()["errors"][0]["field"]) == (400, "referentie")


def test_a_retry_shows_the_letter_and_so_is_in_the_audit_trail(system):
    number, _again = (system.submit(key="een").json()["id"] for _time in range(2))
    assert [event.action for event in Event.objects.filter(number=number).order_by("pk")] == ["add", "view"]
