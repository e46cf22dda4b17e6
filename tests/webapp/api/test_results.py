import pytest

from tests.site import downloaded, row_with, rows
from webapp.accounts.models import Team
from webapp.api.operations import results
from webapp.audit.models import Event
from webapp.letters.models import Block, Letter
from webapp.review.outgoing import Outgoing
from webapp.review.workflow import approve_letter


def sentence(system, letter):
    [found] = [s for s in system.get(f"/letters/{letter.pk}/sentences").json()["results"] if "125,50" in s["source"]]
    return found


def test_a_draft_is_never_given_as_approved_text(letter, system, editor):
    drafted = sentence(system, letter)
    assert drafted["draft"] == drafted["first_draft"] == row_with(letter, "125,50").text != drafted["source"]
    assert drafted["approved_text"] is drafted["approval"] is None

    editor.act(row_with(letter, "125,50"), "approve")
    assert sentence(system, letter)["approved_text"] == drafted["draft"]

    editor.act(row_with(letter, "125,50"), "save", "U moet € 120 binnen 6 weken betalen.")
    edited = sentence(system, letter)
    assert (edited["state"], edited["approved_text"], edited["first_draft"]) == ("attention", None, drafted["draft"])
    assert edited["findings"][0]["severity"] == "error"


def test_an_approval_shows_what_it_overrode_and_why(letter, system, editor):
    editor.approve_anyway(row_with(letter, "125,50"), "U moet € 120 binnen 6 weken betalen.", "Korting.")
    approval = sentence(system, letter)["approval"]
    assert (approval["author"], approval["reason"]) == ("editor", "Korting.")
    assert approval["overridden"][0]["check"] == "facts"


def test_a_long_letter_comes_in_pages(letter, system, monkeypatch):
    monkeypatch.setattr(results, "SENTENCES_PER_PAGE", 3)
    first = system.get(f"/letters/{letter.pk}/sentences").json()
    second = system.get(first["next"]).json()
    assert [each["id"] for each in first["results"] + second["results"]] == [row.alignment.pk for row in rows(letter)]
    assert (second["count"], second["next"]) == (5, None)


def test_a_file_holds_no_unapproved_draft_and_says_how_much_is_left(letter, system, editor):
    editor.act(row_with(letter, "125,50"), "approve")
    answer = system.get(f"/letters/{letter.pk}/files/letter.txt")
    text = downloaded(answer).decode()
    assert "U moet € 125,50" in text and "Indien u vragen heeft" in text
    assert (answer["Letter-Status"], answer["Unapproved-Sentences"]) == ("draft", "4")


def test_every_download_of_the_page_is_there_under_the_same_name(letter, system, editor):
    for name in editor.get(f"/letters/{letter.pk}/download/").text.split(f"/letters/{letter.pk}/download/")[1:]:
        if name := name.partition('"')[0]:
            page, api = (
                editor.get(f"/letters/{letter.pk}/download/{name}"),
                system.get(f"/letters/{letter.pk}/files/{name}"),
            )
            assert api["Content-Disposition"] == page["Content-Disposition"]
    assert Event.objects.filter(via="api", action="export").count() == 7


def move_a_deadline_away(letter, editor):
    editor.act(rows(letter)[0], "save", "U moet betalen.")
    editor.approve_anyway(rows(letter)[1], "Doe dat binnen 6 weken. De balie is open.")
    editor.act(rows(letter)[1], "move", target=rows(letter)[-1].alignment.block_id, choice="after")


HOLDS = {
    "facts_differ": move_a_deadline_away,
    "stale_reference": lambda letter, editor: editor.approve_anyway(row_with(letter, "foto"), "", reason="Onnodig."),
    "unconfirmed_digits": lambda letter, editor: Block.objects.update(digits_unconfirmed=True),
    "unread_pages": lambda letter, editor: Letter.objects.update(unread_pages=[2]),
    "second_reader": lambda letter, editor: Team.objects.update(second_reader=True),
}


@pytest.mark.parametrize("hold", HOLDS)
def test_what_holds_the_copy_back_on_the_page_holds_it_back_here(make_letter, system, editor, hold):
    text = (
        "U moet binnen zes weken betalen.\n\nDe balie is open.\n\n1. een foto\n2. een pas\n3. een nota\n\nZie punt 2."
    )
    letter = make_letter(text, "brief.md")
    HOLDS[hold](letter, editor)
    assert editor.get(f"/letters/{letter.pk}/download/letter.txt").status_code == 302
    refused = system.get(f"/letters/{letter.pk}/files/letter.txt")
    assert refused.status_code == 409
    assert refused.json()["holds"] == system.get(f"/letters/{letter.pk}").json()["holds"] == [hold]
    assert system.get(f"/letters/{letter.pk}/files/report.html").status_code == 200


def test_the_second_reader_frees_the_copy_until_the_next_change(letter, system, editor, admin):
    Team.objects.update(second_reader=True)
    url = f"/letters/{letter.pk}/files/letter.txt"
    editor.approve_clean(letter)
    approve_letter(letter, admin.user, Outgoing(letter).digest)
    assert (system.get(url)["Letter-Status"], system.get(url)["Unapproved-Sentences"]) == ("approved", "0")
    editor.act(rows(letter)[0], "save", "Dag meneer Smit,")
    assert system.get(url).status_code == 409


def test_each_kind_of_call_is_in_the_audit_trail_and_polling_does_not_flood_it(letter, admin, system_of):
    system = system_of(admin)
    for path in ("", "", "/sentences", "/files/letter.txt", "/files/original"):
        system.get(f"/letters/{letter.pk}{path}")
    system.delete(f"/letters/{letter.pk}")
    events = Event.objects.filter(via="api", user=admin.user, number=letter.pk).order_by("pk")
    assert list(events.values_list("action", "part")) == [
        *[("view", "status"), ("view", ""), ("export", "plain"), ("export", "original"), ("delete", "")]
    ]
