import json
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.site import LETTER, row_with, rows
from webapp.audit.models import Event

ADDRESSED = "Mevrouw Z. Kuipers\nLindelaan 14\n1234 AB Zuiderwaard\n\n" + LETTER


@pytest.fixture
def command(tmp_path):
    def run(name, text, *options):
        (path := tmp_path / "brief.txt").write_text(text)
        call_command(name, str(path), *options, stdout=(output := StringIO()))
        return output.getvalue()

    return run


def test_the_first_drafts_are_those_of_the_page_and_the_command(system, team, make_letter, command):
    answer = system.send("/simplify", team=team.pk, text=ADDRESSED).json()
    on_page = [row for row in rows(make_letter(ADDRESSED)) if row.state != "fixed"]
    assert [(each["source"], each["draft"], each["engine"]) for each in answer["sentences"]] == [
        (row.alignment.source, row.text, row.wording.engine) for row in on_page
    ]
    assert "U moet" in answer["draft"] and answer["draft"] + "\n" == command("simplify", ADDRESSED)


def test_a_team_gets_what_its_editors_approved_and_another_does_not(letter, system, editor, outsider, system_of):
    def first_draft(caller):
        answer = caller.send("/simplify", team=caller.user.teams.get().pk, text="De balie is op maandag open.")
        return answer.json()["draft"]

    editor.act(row_with(letter, "balie"), "approve", "Op maandag is de balie open.")
    assert first_draft(system) == "Op maandag is de balie open." != first_draft(system_of(outsider))


def test_the_teams_glossary_counts_in_drafts_and_in_checks(system, editor, team):
    text = "Uw pasfoto ligt klaar."
    editor.post(f"/glossary/{team.pk}/new/", {"word": "pasfoto", "preferred": "foto"})
    assert system.send("/simplify", team=team.pk, text=text).json()["draft"] == "Uw foto ligt klaar."
    [checked] = system.send("/check", team=team.pk, pairs=[{"source": text, "draft": text}]).json()["results"]
    assert any("‘foto’" in finding["message"] for finding in checked["findings"])


def test_findings_have_the_shape_that_check_pairs_gives(system, team, command):
    pairs = [{"source": "U betaalt € 125 niet.", "draft": "U betaalt € 152."}, {"source": "Dag.", "draft": "Dag."}]
    answer = system.send("/check", team=team.pk, pairs=pairs).json()["results"]
    assert answer == [
        json.loads(line) for line in command("check_pairs", "\n".join(map(json.dumps, pairs))).splitlines()
    ]
    assert answer[0]["findings"][0]["severity"] == "error" and answer[1]["findings"] == []


def test_readability_is_that_of_the_command(system, command):
    answer = system.send("/readability", text=ADDRESSED).json()
    assert answer == json.loads(command("readability", ADDRESSED, "--lint")) and answer["sentences"] == 5


def test_the_call_is_recorded_and_its_text_is_not(system, team):
    text = "Kuipers dient te betalen."
    with CaptureQueriesContext(connection) as queries:
        system.send("/simplify", team=team.pk, text=text)
        system.send("/check", team=team.pk, pairs=[{"source": text, "draft": text}])
        system.send("/readability", text=text)
    writes = [query["sql"] for query in queries if not query["sql"].startswith("SELECT")]
    assert writes and "Kuipers" not in str(writes)
    assert [event.action for event in Event.objects.filter(via="api").order_by("pk")] == ["simplify", "check", "check"]


@pytest.mark.parametrize("text", ["", " \n"])
def test_an_empty_text_is_refused(system, team, text):
    assert system.send("/simplify", team=team.pk, text=text).status_code == 422
