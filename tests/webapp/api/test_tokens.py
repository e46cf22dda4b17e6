from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from webapp.api.models import Token
from webapp.audit.models import Event


def teams_with(client, secret):
    return client.get("/api/v1/teams", headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_and_not_stored(editor, client):
    made = editor.post("/tokens/new/", {"name": "Zaaksysteem", "valid_through": timezone.localdate()})
    secret = made.context["secret"]
    assert secret in made.text and teams_with(client, secret).status_code == 200
    kept = f"{list(Token.objects.values())}{[session.get_decoded() for session in Session.objects.all()]}"
    assert secret[10:30] not in kept + editor.get("/tokens/").text


def test_a_token_cannot_end_in_the_past(editor):
    assert "al voorbij" in editor.post("/tokens/new/", {"name": "Oud", "valid_through": "2020-01-01"}).text
    assert not Token.objects.exists()


def test_only_an_admin_makes_a_token_for_another_account(admin, editor, outsider):
    editor.post("/tokens/new/", {"name": "eigen", "user": admin.user.pk})
    admin.post("/tokens/new/", {"name": "systeem", "user": outsider.user.pk})
    assert set(Token.objects.values_list("name", "user__username", "created_by__username")) == {
        ("eigen", "editor", "editor"),
        ("systeem", "outsider", "admin"),
    }


def test_a_token_is_seen_and_revoked_by_its_user_or_an_admin(system_of, editor, admin, outsider):
    for person in (editor, admin):
        system = system_of(editor)
        url = f"/tokens/{system.token.pk}/revoke/"
        assert url not in outsider.get("/tokens/").text and outsider.post(url).status_code == 404
        assert url in person.get("/tokens/").text and person.get(url).status_code == 200
        assert system.get("/teams").status_code == 200
        person.post(url)
        assert system.get("/teams").status_code == 401


def test_making_and_revoking_are_in_the_audit_trail(editor):
    editor.post("/tokens/new/", {"name": "Zaaksysteem"})
    editor.post(f"/tokens/{Token.objects.get().pk}/revoke/")
    assert [event.action for event in Event.objects.filter(kind="api.token").order_by("pk")] == ["add", "delete"]


def test_the_last_use_is_not_written_at_every_call(system):
    def used_at():
        system.get("/teams")
        return Token.objects.get().used_at

    first = used_at()
    assert first and used_at() == first
    Token.objects.update(used_at=first - timedelta(minutes=11))
    assert used_at() > first
