"""Every operation, tried by those who may not. A new one is tried without being listed here."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from webapp.accounts.models import Role, User
from webapp.api.models import Token
from webapp.letters.models import Letter


@pytest.fixture
def calls(client, db):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    return [(method.upper(), "/api/v1" + path.replace("{format}", "docx")) for path in paths for method in paths[path]]


def statuses(caller, calls, pk=1):
    return {caller.generic(method, path.format(id=pk)).status_code for method, path in calls}


def test_nothing_answers_without_a_token(client, calls):
    assert len(calls) > 12 and statuses(client, calls) == {401}
    assert client.get("/api/v1/teams")["WWW-Authenticate"] == "Bearer"


def test_a_session_does_not_open_the_api_and_a_token_does_not_open_the_pages(admin, system, client, calls):
    assert statuses(admin, calls) == {401}
    assert client.get("/", headers={"Authorization": f"Bearer {system.secret}"}).status_code == 302


def test_a_token_acts_as_its_own_user_whoever_is_logged_in(admin, outsider, system_of):
    answer = admin.get("/api/v1/teams", headers={"Authorization": f"Bearer {system_of(outsider).secret}"})
    assert [team["name"] for team in answer.json()["results"]] == ["Zorg"]


@pytest.mark.parametrize(
    ("model", "change", "status"),
    [
        (Token, {"revoked_at": timezone.now()}, 401),
        (Token, {"valid_through": timezone.localdate() - timedelta(days=1)}, 401),
        (Token, {"digest": "0" * 64}, 401),
        (User, {"is_active": False}, 401),
        (User, {"role": Role.NONE}, 403),
    ],
)
def test_a_token_or_account_that_has_ended_gets_nothing(system, calls, model, change, status):
    assert system.get("/teams").status_code == 200
    model.objects.update(**change)
    assert statuses(system, calls) == {status}


def test_a_letter_does_not_exist_for_an_outsider(letter, outsider, system_of, calls):
    stranger, on_a_letter = system_of(outsider), [call for call in calls if re.search("{id}", call[1])]
    assert len(on_a_letter) > 6 and statuses(stranger, on_a_letter, letter.pk) == {404}
    assert stranger.get(f"/letters/{letter.pk}").json() == stranger.get(f"/letters/{letter.pk + 1}").json()
    assert stranger.get("/letters", {"team": letter.team_id}).json()["results"] == []


def test_an_outsider_cannot_use_or_add_to_what_a_team_knows(team, outsider, system_of):
    stranger = system_of(outsider)
    assert stranger.submit(team=team.pk).status_code == 404
    assert stranger.send("/simplify", team=team.pk, text="U dient te betalen.").status_code == 404
    assert stranger.send("/check", team=team.pk, pairs=[]).status_code == 404


def test_only_who_added_a_letter_or_an_admin_deletes_it(letter, system, admin, system_of):
    own, other = (system.submit().json()["id"] for _ in range(2))
    assert system.delete(f"/letters/{letter.pk}").status_code == 403
    assert system.delete(f"/letters/{own}").status_code == 204
    assert system_of(admin).delete(f"/letters/{other}").status_code == 204
    assert list(Letter.objects.all()) == [letter]
