import json
from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from tests.site import row_with
from webapp import pacing
from webapp.audit.models import Event
from webapp.backups.models import Backup
from webapp.datasets.models import Document, PastLetter, Table, VerifiedPair
from webapp.letters.models import Letter
from webapp.retention.enforcing import enforce
from webapp.retention.models import Policy

TABLE = """Document ID,Complex,Simple
zaak-1,Mevrouw Dekker dient te wachten.,Mevrouw Dekker moet wachten.
zaak-2,Het is reeds laat.,Het is al laat.
"""


def propose(admin, query):
    """The page that shows what will go, and the press on its button."""
    url = f"/privacy/retention/?{query}"
    page = admin.get(url)
    return page, lambda: admin.post(url, {"seen": page.context["seen"]})


@pytest.fixture
def bare_letter(team, admin, age):
    return lambda title, days: age(Letter.objects.create(title=title, team=team, created_by=admin.user), days)


def test_nothing_is_deleted_until_an_admin_sets_a_period(bare_letter):
    bare_letter("oud", 9000)
    assert enforce() == 0 and Letter.objects.exists()


def test_she_sees_what_will_go_and_nothing_goes_until_she_confirms(release, approved, admin, team, bare_letter, age):
    age(approved, 31)
    age(PastLetter.objects.create(title="vroeger", team=team, created_by=admin.user), 40)
    young = bare_letter("jong", 29)
    Backup.objects.create(path="/backups/monday.zip")
    page, confirm = propose(admin, "days=30")
    assert [line["name"] for line in page.context["page"]] == ["hond", "vroeger"]
    shown = ("1 brief", "1 nog niet goedgekeurd", "1 eerdere brief", "Van 4 zinsparen", "Versie 1", "monday.zip")
    assert [words for words in shown if words not in page.text] == []
    assert enforce() == 0
    confirm()
    assert enforce() == 2
    assert list(Letter.objects.all()) == [young] and not PastLetter.objects.exists()
    assert VerifiedPair.objects.filter(kept=True).count() == 4
    assert set(Event.objects.filter(action="delete").values_list("user", "via")) == {(None, "retention")}
    assert Event.objects.filter(user=admin.user, action="change", kind="retention.policy", count=30).exists()


def test_the_period_can_erase_the_reviewed_pairs_too(release, approved, admin, age):
    age(approved, 31)
    page, confirm = propose(admin, "days=30&erase=on")
    assert "4 zinsparen</li>" in page.text and "blijven bewaard" not in page.text
    confirm()
    enforce()
    assert not VerifiedPair.objects.exists() and "Versie 1" in admin.get("/privacy/copies/").text


def test_she_confirms_only_what_she_saw(admin, bare_letter):
    bare_letter("gezien", 50)
    page, confirm = propose(admin, "days=30")
    for other in ("days=29", "days=30&erase=on"):
        assert admin.post(f"/privacy/retention/?{other}", {"seen": page.context["seen"]}).status_code == 409
    bare_letter("ongezien", 40)
    refused = confirm()
    assert refused.status_code == 409 and "ongezien" in refused.text and Policy.current().days is None


@pytest.mark.parametrize(
    ("query", "asks"), [("days=29", True), ("days=90&erase=on", True), ("days=31", False), ("days=", False)]
)
def test_taking_more_asks_again_and_taking_less_is_never_refused(admin, query, asks):
    Policy.objects.create(pk=1, days=30)
    assert admin.post(f"/privacy/retention/?{query}").status_code == (409 if asks else 302)
    assert (Policy.current().days == 30) == asks


@pytest.mark.parametrize("days", ["0", "-1", "1,5", "een jaar", "99999999999", "%00"])
def test_a_period_that_is_no_number_of_days_is_refused(admin, days):
    assert admin.post(f"/privacy/retention/?days={days}").context["form"].errors and not Policy.objects.exists()


def test_a_letter_is_kept_through_its_last_day_in_dutch_time(bare_letter, monkeypatch):
    letter, policy = bare_letter("laat", 0), Policy.objects.create(pk=1, days=10)
    Letter.objects.update(changed_at=datetime(2025, 3, 24, 23, 30, tzinfo=UTC))
    letter.refresh_from_db()
    assert policy.last_day(letter) == date(2025, 4, 4)
    for now, deleted in ((datetime(2025, 4, 4, 21, 59, tzinfo=UTC), 0), (datetime(2025, 4, 4, 22, 0, tzinfo=UTC), 1)):
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        assert enforce() == deleted


def test_editors_see_when_a_letter_will_go_and_an_edit_starts_the_period_anew(letter, editor, age):
    pages = ["/", letter.get_absolute_url(), f"/letters/{letter.pk}/details/"]

    def warned():
        return ["Wordt verwijderd na" in editor.get(url).text for url in pages]

    assert warned() == [False, False, False]
    Policy.objects.create(pk=1, days=30)
    age(letter, 31)
    assert warned() == [True, True, True]
    editor.act(row_with(letter, "balie"), "save", "De balie is open op maandag.")
    assert warned() == [False, False, True] and enforce() == 0


@pytest.mark.parametrize("meanwhile", ["edit", "switch off"])
def test_what_happens_during_a_round_counts_for_the_letters_that_are_left(bare_letter, admin, monkeypatch, meanwhile):
    Policy.objects.create(pk=1, days=30)
    bare_letter("eerst", 50)
    second = bare_letter("daarna", 40)
    acts = {"edit": lambda: second.changed(admin.user), "switch off": lambda: Policy.objects.update(days=None)}
    monkeypatch.setattr(pacing.time, "sleep", lambda _seconds: acts[meanwhile]())
    assert enforce() == 1 and list(Letter.objects.all()) == [second]


def test_a_round_that_is_out_of_time_leaves_the_rest_to_the_next(bare_letter):
    Policy.objects.create(pk=1, days=30)
    for days in (40, 50):
        bare_letter(str(days), days)
    assert enforce(timedelta(0)) == 1 and Letter.objects.get().title == "40"


def test_of_an_expired_table_the_reviewed_pairs_stay_without_its_names(import_table, review_tags, age):
    import_table(TABLE)
    review_tags(Document.objects.get(name="zaak-1"))
    age(Table.objects.get(), 31)
    Policy.objects.create(pk=1, days=30)
    assert enforce() == 1 and not Table.objects.exists()
    assert list(VerifiedPair.objects.values_list("simple", "document__name")) == [("Mevrouw [NAME] moet wachten.", "")]


def test_the_command_has_a_dry_run(bare_letter, capsys):
    Policy.objects.create(pk=1, days=30)
    bare_letter("oud", 31)
    for arguments, deleted in ((["--dry-run"], 0), ([], 1)):
        call_command("enforce_retention", *arguments)
        said = json.loads(capsys.readouterr().out)
        assert (said["due"]["letters"], said["deleted"], Letter.objects.count()) == (1, deleted, 1 - deleted)
