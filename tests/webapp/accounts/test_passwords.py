from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.core.management import call_command
from django.db.models import F
from django.test import Client

from tests.webapp.accounts.test_resetting import NEW, PASSWORD, handed_over, works
from tests.webapp.api.conftest import System
from webapp.accounts.models import User
from webapp.accounts.throttling import MANY_NAMES
from webapp.audit.models import Event

OLD = "het-oude-wachtwoord"


@pytest.fixture
def editor(editor):
    editor.user.set_password(OLD)
    editor.user.save()
    editor.post("/login/", {"username": "editor", "password": OLD})
    return editor


@pytest.fixture
def typing(monkeypatch):
    return lambda text: monkeypatch.setattr("webapp.management.commands.changepassword.getpass", lambda prompt: text)


def log_in(browser, username="editor", password=OLD):
    return browser.post("/login/", {"username": username, "password": password}).status_code


def guess_at(count):
    for number in range(count):
        log_in(Client(), f"naam{number}", "Welkom2031!")


@pytest.mark.parametrize("way", ["herself", "link", "admin", "command"])
def test_a_new_password_is_recorded_and_revokes_that_accounts_tokens(admin, editor, typing, way):
    hers, other = System(editor.user), System(admin.user)
    typing(PASSWORD)
    {
        "herself": lambda: editor.post("/password/", NEW | {"old_password": OLD}),
        "link": lambda: works(handed_over(admin, editor)),
        "admin": lambda: admin.post(f"/users/{editor.user.pk}/password/", NEW),
        "command": lambda: call_command("changepassword", "Editor"),
    }[way]()
    assert log_in(Client(), password=PASSWORD) == 302
    assert editor.get("/").status_code == (200 if way == "herself" else 302)
    assert (hers.get("/teams").status_code, other.get("/teams").status_code) == (401, 200)
    change, revocation = Event.objects.get(action="change", part="password"), Event.objects.get(kind="api.token")
    assert change.number == editor.user.pk and change.user == revocation.user
    assert (change.via == "command") == (change.user is None) == (way == "command")


def test_disconnecting_from_the_provider_revokes_her_tokens(admin, editor):
    User.objects.filter(pk=editor.user.pk).update(issuer="https://login.example.nl", subject="1")
    hers, form = System(editor.user), {"username": "editor", "role": "editor", "is_active": "on", "disconnect": "on"}
    admin.post(f"/users/{editor.user.pk}/", form)
    assert hers.get("/teams").status_code == 401 and Event.objects.filter(part="password", user=admin.user).exists()


@pytest.mark.parametrize(("name", "password"), [("niemand", PASSWORD), ("editor", "kort")])
def test_the_command_refuses_an_unknown_name_or_a_weak_password_in_one_line(editor, typing, capsys, name, password):
    typing(password)
    with pytest.raises(SystemExit):
        call_command("changepassword", name)
    assert capsys.readouterr().err.count("\n") == 1 and log_in(Client()) == 302


def test_while_many_names_are_guessed_at_a_password_works_only_where_it_has_before(editor):
    guess_at(MANY_NAMES - 1)
    assert log_in(Client()) == 302
    guess_at(MANY_NAMES)
    assert log_in(Client()) == log_in(Client(), password="fout") == log_in(editor, "naam1") == 429
    editor.post("/logout/")
    assert log_in(editor, "Editor") == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert log_in(Client()) == 302


def test_a_link_lets_a_new_browser_in_meanwhile(admin, editor, client):
    guess_at(MANY_NAMES)
    client.post(client.get(handed_over(admin, editor)).url, NEW)
    assert log_in(client, password=PASSWORD) == 302
