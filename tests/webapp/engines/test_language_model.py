import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from simplify_engine.engines.gpt import destination
from tests.gpt_server import KEY, error, gpt_server, rewriting  # noqa: F401
from tests.site import row_with, work
from webapp.accounts.models import Team
from webapp.datasets.importing import import_next
from webapp.datasets.knowledge import knowledge_of
from webapp.datasets.models import Table
from webapp.engines.models import Usage
from webapp.jobs.models import QUEUES
from webapp.letters.models import Letter
from worker.loop import work_once

LETTER = """Mevrouw Z. Kuipers
Lindelaan 14
1234 AB Zuiderwaard

Geachte mevrouw Kuipers,

Kuipers dient € 12 te betalen op NL91 ABNA 0417 1643 00. De poort is gesloten."""


@pytest.fixture
def model(gpt_server):  # noqa: F811
    gpt_server.respond = rewriting(lambda text: text.replace("is gesloten", "zit dicht"))
    return gpt_server


def switch_on(admin, *teams, cap=100_000, instructions=""):
    admin.post("/status/", {"teams": [team.pk for team in teams], "monthly_cap": cap, "instructions": instructions})


def paste(person, team, text=LETTER, *, local=False, drafted=True):
    person.post("/letters/new/", {"team": team.pk, "text": text, "sends_to": "" if local else destination()})
    if drafted:
        work()
    return Letter.objects.first()


def everything_sent(model):
    return "\n".join(str(request.body) for request in model.requests)


def test_nothing_is_sent_until_the_team_is_switched_on(model, admin, team, outsider):
    switch_on(admin, outsider.user.teams.get())
    letter = paste(admin, team)
    switch_on(admin, team)
    admin.post(f"/letters/{letter.pk}/redraft/")
    work()
    admin.act(row_with(letter, "poort"), "ask", choice="shorter")
    assert not model.requests


def test_the_upload_form_says_where_the_text_goes_and_lets_it_stay(model, admin, team):
    assert "blijft op deze server" in admin.get("/letters/new/").text
    switch_on(admin, team)
    assert f"taalmodel op {destination()}" in admin.get("/letters/new/").text
    paste(admin, team, local=True)
    assert not model.requests


def test_another_host_switches_every_team_off(model, admin, team, monkeypatch):
    switch_on(admin, team)
    letter = paste(admin, team, drafted=False)
    monkeypatch.setenv("KLAARTAAL_GPT_BASE_URL", model.url.replace("127.0.0.1", "localhost"))
    work()
    assert not model.requests and not letter.jobs.exists()


def test_a_draft_comes_first_and_the_admin_sees_exactly_what_was_sent(model, admin, editor, team):
    switch_on(admin, team, instructions="Schrijf zoals onze burgemeester.")
    letter = paste(editor, team)
    row = row_with(letter, "poort")
    assert (row.text, row.wording.engine) == ("De poort zit dicht.", "gpt")
    assert "onze burgemeester" in editor.act(row, "trace").text
    assert not any(datum in everything_sent(model) for datum in ("Kuipers", "Lindelaan", "ABNA"))

    page = admin.get(f"/letters/{letter.pk}/sent/")
    assert sorted(exchange.request for exchange in page.context["page"]) == sorted(each.raw for each in model.requests)
    assert page.context["tokens"]["sent"] > 0
    assert KEY not in page.text + admin.get("/status/").text
    assert editor.get(f"/letters/{letter.pk}/sent/").status_code == 403


def test_pairs_of_a_letter_that_stays_here_are_never_examples(model, admin, team):
    switch_on(admin, team)
    for local, simple in {True: "De poort is hermetisch dicht.", False: "De poort is helemaal dicht."}.items():
        admin.act(row_with(paste(admin, team, "De poort is gesloten.", local=local), "poort"), "approve", simple)
    paste(admin, team, "De poort is vandaag gesloten.")
    assert "helemaal dicht" in everything_sent(model)
    assert "hermetisch" not in everything_sent(model)


def test_the_other_drafts_do_not_wait_for_the_model(model, admin, team):
    switch_on(admin, team)
    letter = paste(admin, team, drafted=False)
    while work_once("test", QUEUES["cpu"]):
        pass
    assert "moet" in row_with(letter, "betalen").text and not model.requests


def test_a_failure_is_shown_per_sentence_and_can_be_tried_again(model, admin, team):
    switch_on(admin, team)
    working, model.respond = model.respond, lambda request: error(401, "wrong key")
    letter = paste(admin, team)
    assert 'data-action="ask"' in admin.get(letter.get_absolute_url()).text
    model.respond = working
    assert "De poort zit dicht." in admin.act(row_with(letter, "poort"), "ask").text
    assert not any(run.problem for run in row_with(letter, "poort").runs)


def test_another_version_is_offered_and_changes_nothing(model, admin, team):
    switch_on(admin, team)
    letter = paste(admin, team)
    model.respond = rewriting(lambda text: "De poort is dicht.")
    answer = admin.act(row_with(letter, "poort"), "ask", choice="own", remark="Zoals mevrouw Kuipers het zegt")
    assert "De poort is dicht." in answer.text and row_with(letter, "poort").text == "De poort zit dicht."
    assert "het zegt" in everything_sent(model) and "Kuipers" not in everything_sent(model)


def test_replies_are_cached_and_the_monthly_cap_outlives_a_deleted_letter(model, admin, team):
    switch_on(admin, team)
    letter = paste(admin, team)
    sent = len(model.requests)
    admin.post(f"/letters/{letter.pk}/redraft/")
    work()
    assert len(model.requests) == sent

    letter.delete()
    switch_on(admin, team, cap=Usage.this_month().tokens)
    assert "zijn op voor deze maand" in admin.get(paste(admin, team).get_absolute_url()).text
    assert len(model.requests) == sent


def test_a_colleague_can_stop_the_sending_but_not_start_it(model, admin, editor, team):
    switch_on(admin, team)
    letter = paste(admin, team)
    for sends_to in ("", destination()):
        editor.post(f"/letters/{letter.pk}/details/", {"title": "Brief", "sends_to": sends_to})
        assert not Letter.objects.get().may_be_sent


def test_the_status_page_tests_the_connection_or_says_what_to_set(model, admin, monkeypatch):
    assert "geeft antwoord" in admin.post("/status/connection/", follow=True).text
    for name in ("BASE_URL", "MODEL", "API_KEY"):
        monkeypatch.delenv(f"KLAARTAAL_GPT_{name}")
    assert "KLAARTAAL_GPT_" in admin.get("/status/").text
    assert not Team.objects.exclude(sends_to="").exists()


def test_a_pair_with_a_name_from_its_letter_is_no_example(model, admin, team):
    switch_on(admin, team)
    letter = paste(admin, team, "Geachte heer Visser,\n\nDe poort van Visser is gesloten.")
    admin.act(row_with(letter, "poort"), "approve", "De poort van Visser is nu dicht.")
    assert knowledge_of(team.pk).pairs and not knowledge_of(team.pk, sent_to=destination()).pairs


@pytest.mark.parametrize("agreed", [True, False])
def test_imported_pairs_are_examples_only_if_the_admin_agreed(model, admin, team, agreed):
    switch_on(admin, team)
    table = SimpleUploadedFile("paren.csv", b"Complex,Simple\nDe poort is gesloten.,De poort is dicht.\n")
    admin.post(reverse("tables"), {"team": team.pk, "table": table, "sends_to": destination() if agreed else ""})
    import_next(Table.objects.get())
    assert len(knowledge_of(team.pk, sent_to=destination()).pairs) == agreed
