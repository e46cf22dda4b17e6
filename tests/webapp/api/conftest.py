import pytest
from django.test import Client

from webapp.api.models import Token


class System(Client):
    """A program with a token of this person's, and no session."""

    def __init__(self, user):
        self.user, self.token = user, Token(user=user, created_by=user, name="Zaaksysteem")
        self.secret = self.token.issue()
        super().__init__(headers={"Authorization": f"Bearer {self.secret}"}, raise_request_exception=False)

    def request(self, **request):
        return super().request(**request | {"PATH_INFO": "/api/v1" + request["PATH_INFO"].removeprefix("/api/v1")})

    def send(self, path, headers=None, **body):
        return self.post(path, body, content_type="application/json", headers=headers)

    def submit(self, text="U dient te betalen.", key="", **details):
        details = {"team": self.user.teams.get().pk} | details
        return self.send("/letters/from-text", {"Idempotency-Key": key}, text=text, **details)


@pytest.fixture
def system_of(monkeypatch):
    monkeypatch.setattr("webapp.api.limits._paid_for", {})
    return lambda person: System(person.user)


@pytest.fixture
def system(editor, system_of):
    return system_of(editor)
