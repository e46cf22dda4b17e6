import re
import threading
from datetime import datetime, timedelta
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db.models import F
from django.test import Client

from tests.browser.municipality import free_port
from webapp.accounts import resetting
from webapp.accounts.models import User
from webapp.audit.models import Action, Event, Part

PASSWORD = "een-nieuw-begin"
NEW = {"new_password1": PASSWORD, "new_password2": PASSWORD}


@pytest.fixture
def mails(settings, transactional_db, editor):
    """What a real mail server has received."""
    received = []

    async def receive(server, session, envelope):
        received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    server = Controller(SimpleNamespace(handle_DATA=receive), hostname="127.0.0.1", port=free_port())
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port
    settings.SITE_URL = "https://klaartaal.example.nl"
    User.objects.update(email="Eva@example.nl")
    yield received
    server.stop()


def ask_by_mail(address="eva@example.nl"):
    """The mail waits for the answer, which shows that the answer does not wait for the mail."""
    answered = threading.Event()
    resetting.postbox.submit(answered.wait, 60)
    response = Client().post("/login/forgotten/", {"email": address}, follow=True)
    answered.set()
    resetting.postbox.submit(lambda: None).result()
    return response.redirect_chain, [str(message) for message in response.context["messages"]]


def handed_over(admin, person):
    return admin.post(f"/users/{person.user.pk}/link/").context["link"]


def works(link):
    browser = Client()
    opened = browser.get(link)
    return opened.status_code == 302 and browser.post(opened.url, NEW).status_code == 302


def log_in(password=PASSWORD):
    return Client().post("/login/", {"username": "editor", "password": password}).status_code


def test_a_mailed_link_is_on_the_configured_address_and_sets_the_password(mails):
    ask_by_mail()
    [mail] = mails
    assert (mail["To"], mail["Subject"]) == ("Eva@example.nl", "Een nieuw wachtwoord voor Klaartaal")
    assert works(re.search(r"^https://klaartaal\.example\.nl(/\S+)", mail.get_content(), re.MULTILINE)[1])
    assert log_in() == 302


def test_the_answer_does_not_tell_who_has_an_account(mails):
    assert ask_by_mail("niemand@example.nl") == ask_by_mail()
    assert len(mails) == 1


def test_an_account_gets_one_mail_in_a_quarter_of_an_hour(mails):
    ask_by_mail()
    ask_by_mail()
    assert len(mails) == 1
    User.objects.update(link_mailed_at=F("link_mailed_at") - timedelta(minutes=16))
    ask_by_mail()
    assert len(mails) == 2


def test_a_mail_server_that_is_down_shows_in_the_log_only(mails, settings, caplog):
    settings.EMAIL_PORT = free_port()
    assert ask_by_mail() == ask_by_mail("niemand@example.nl")
    assert "ConnectionRefused" in caplog.text


@pytest.mark.parametrize("state", [{"is_active": False}, {"issuer": "https://login.example.nl", "subject": "1"}])
def test_an_account_that_signs_on_or_is_switched_off_cannot_be_reset(mails, admin, editor, state):
    link = handed_over(admin, editor)
    User.objects.filter(username="editor").update(**state)
    ask_by_mail()
    assert not mails and not works(link)
    assert admin.post(f"/users/{editor.user.pk}/link/").status_code == 404


def test_without_a_mail_server_no_mail_is_offered(client, db):
    assert "/login/forgotten/" not in client.get("/login/").text
    assert client.get("/login/forgotten/").status_code == 404


def test_a_link_works_once_and_ends_other_sessions(admin, editor):
    link = handed_over(admin, editor)
    assert works(link) and not works(link)
    assert editor.get("/").status_code == 302
    trail = Event.objects.filter(part=Part.PASSWORD, number=editor.user.pk).order_by("pk").values_list("user", "action")
    assert list(trail) == [(admin.user.pk, Action.EXPORT), (editor.user.pk, Action.CHANGE)]


def test_a_link_expires_after_a_day(admin, editor, monkeypatch):
    link = handed_over(admin, editor)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda self: datetime.now() + timedelta(hours=25))
    assert not works(link)


@pytest.mark.parametrize("number", ["x", "AA", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5"])
def test_a_mangled_link_says_to_ask_for_a_new_one(client, db, number):
    assert "Vraag een nieuwe aan" in client.get(f"/login/reset/{number}/abc-def/").text


@pytest.mark.parametrize("by_link", [True, False])
def test_a_new_password_lifts_a_lock_out(admin, editor, by_link):
    assert [log_in("fout") for _ in range(10)][-1] == 429
    if by_link:
        works(handed_over(admin, editor))
    else:
        admin.post(f"/users/{editor.user.pk}/password/", NEW)
    assert log_in() == 302
