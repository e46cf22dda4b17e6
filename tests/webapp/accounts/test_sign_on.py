"""Against a provider that says what the test wants. tests/browser/test_municipality.py has a real one."""

import json
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from django.core.cache import cache
from django.test import Client
from jwt.algorithms import RSAAlgorithm
from mozilla_django_oidc.utils import generate_code_challenge

from webapp.accounts import first_admin
from webapp.accounts.models import Role, User
from webapp.audit.models import Action, Event
from webapp.settings.reading import Client as SignOnClient

KEY, OTHER_KEY = (rsa.generate_private_key(65537, 2048) for _ in range(2))
PASSWORD = "klare-taal-123"


class Provider(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answer)
        self.url = f"http://127.0.0.1:{self.server_port}"
        endpoints = {"authorization_endpoint": "auth", "token_endpoint": "token", "userinfo_endpoint": "me"}
        self.description = {name: f"{self.url}/{path}" for name, path in (endpoints | {"jwks_uri": "keys"}).items()}
        self.description["issuer"] = self.url
        self.pages = {
            "/.well-known/openid-configuration": self.description,
            "/keys": {"keys": [RSAAlgorithm.to_jwk(KEY.public_key(), as_dict=True) | {"kid": "1"}]},
        }
        self.asked = []
        Thread(target=self.serve_forever, args=[0.01]).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def answer(self, browser, url, key=KEY, algorithm="RS256", **claims):
        """Send the browser back with a token. A claim that is None is left out."""
        self.sent = dict(parse_qsl(urlsplit(url).query))
        now = int(time.time())
        usual = {"iss": self.url, "aud": "klaartaal", "sub": "1001", "iat": now, "exp": now + 60, "name": "Bert Bos"}
        claims = usual | {"nonce": self.sent["nonce"], "preferred_username": "bert"} | claims
        claims = {name: value for name, value in claims.items() if value is not None}
        self.pages["/token"] = {"id_token": jwt.encode(claims, key, algorithm, {"kid": "1"}), "access_token": "a"}
        return browser.get("/login/signed-on/", {"code": "c", "state": self.sent["state"]}, follow=True)

    def sign_on(self, browser, then="", **claims):
        return self.answer(browser, browser.get("/login/sign-on/", {"next": then}).url, **claims)


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response(200 if self.path in self.server.pages else 500)
        self.end_headers()
        self.wfile.write(json.dumps(self.server.pages.get(self.path)).encode())

    def do_POST(self):
        self.server.posted = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.do_GET()

    def log_message(self, *args):
        pass


@pytest.fixture
def provider(settings, db):
    provider = Provider()
    settings.SIGN_ON = SignOnClient(provider.url, "klaartaal", "geheim")
    yield provider
    provider.stop()
    cache.clear()


@pytest.fixture
def with_password(editor):
    editor.user.set_password(PASSWORD)
    editor.user.save()
    editor.login_again = lambda: Client().post("/login/", {"username": "editor", "password": PASSWORD}).status_code
    editor.post("/login/", {"username": "editor", "password": PASSWORD})
    return editor


def connect(provider, person, **claims):
    return provider.answer(person, person.post("/connect/", {"password": PASSWORD}).context["provider_url"], **claims)


def test_a_newcomer_gets_one_account_without_rights_and_admins_see_him_wait(provider, client, admin):
    assert "nog geen rechten" in provider.sign_on(client).text
    provider.sign_on(Client(), name="Bert van Naam Veranderd")
    [bert] = admin.get("/users/").context["waiting"]
    assert (bert.username, bert.name, bert.role, bert.has_usable_password()) == ("bert", "Bert Bos", Role.NONE, False)
    assert Event.objects.filter(user=bert, action=Action.LOG_IN).count() == 2


def test_the_code_is_redeemed_with_the_pkce_verifier(provider, client):
    provider.sign_on(client)
    assert generate_code_challenge(provider.posted["code_verifier"], "S256") == provider.sent["code_challenge"]


def test_an_admins_name_and_address_do_not_lead_to_her_account(provider, client, admin):
    User.objects.update(email="admin@example.nl")
    provider.sign_on(client, preferred_username="ADMIN")
    provider.sign_on(Client(), sub="1002", email="admin@example.nl", email_verified=True)
    assert {user.username for user in User.objects.waiting()} == {"admin-2", "admin@example.nl"}
    assert client.get("/users/").status_code == 403


def test_the_same_subject_at_another_issuer_is_somebody_else(provider, client, admin):
    User.objects.update(issuer="https://elders.example", subject="1001")
    assert provider.sign_on(client).status_code == 403


@pytest.mark.parametrize(
    "fault",
    [
        {"aud": "another client"},
        {"aud": None},
        {"aud": ["klaartaal", "another client"]},
        {"azp": "another client"},
        {"iss": "https://elders.example"},
        {"iss": None},
        {"exp": 1_000_000_000},
        {"exp": None},
        {"nonce": "from another sign-on"},
        {"nonce": None},
        {"sub": ""},
        {"sub": None},
        {"sub": "1" * 256},
        {"sub": "1\0"},
        {"key": OTHER_KEY},
        {"key": None, "algorithm": "none"},
        {"key": "geheim" * 6, "algorithm": "HS256"},
    ],
    ids=lambda fault: next(iter(fault)),
)
def test_a_token_with_a_fault_lets_nobody_in(provider, client, fault):
    assert "klopt niet" in provider.sign_on(client, **fault).text
    assert not User.objects.exists()
    assert Event.objects.get().action == Action.FAIL_LOGIN


def test_a_provider_whose_clock_runs_a_little_ahead_is_believed(provider, client):
    provider.sign_on(client, iat=int(time.time()) + 30)
    assert User.objects.exists()


def test_names_that_are_not_in_the_token_come_from_the_user_info_of_the_same_person(provider, client):
    provider.pages["/me"] = {"sub": "1001", "name": "Bert Bos"}
    assert "klopt niet" in provider.sign_on(client, sub="1002", name=None, preferred_username=None).text
    provider.sign_on(client, name=None, preferred_username=None)
    assert User.objects.get().name == "Bert Bos"


def test_odd_names_are_made_to_fit(provider, client):
    provider.sign_on(client, name="Bert\0\n" + "x" * 300, preferred_username="ﷺ" * 100, email="geen adres")
    user = User.objects.get()
    user.full_clean()
    assert user.name.startswith("Bertxx") and not user.email


def test_an_answer_counts_once_and_only_in_the_browser_that_asked(provider, client):
    url = client.get("/login/sign-on/").url
    assert "verlopen" in provider.answer(Client(), url).text
    assert "geen rechten" in provider.answer(client, url).text
    assert "verlopen" in provider.answer(client, url).text


def test_a_refusal_by_the_provider_is_explained_and_logs_nobody_out(provider, editor):
    state = dict(parse_qsl(editor.get("/login/sign-on/").url))["state"]
    assert "niet aangemeld" in editor.get("/login/signed-on/", {"state": state, "error": "denied"}, follow=True).text
    assert editor.get("/").status_code == 200


@pytest.mark.parametrize(("wanted", "reached"), [("/glossary/?q=a", "/glossary/?q=a"), ("//elders.example", "/")])
def test_signing_on_leads_to_the_page_that_was_asked_for_if_it_is_ours(provider, client, wanted, reached):
    assert provider.sign_on(client, then=wanted).redirect_chain == [(reached, 302)]


def test_an_account_that_is_switched_off_is_out_and_stays_out(provider, client):
    provider.sign_on(client)
    User.objects.update(is_active=False, role=Role.EDITOR)
    assert client.get("/").status_code == 302
    assert "staat uit" in provider.sign_on(client).text
    assert client.get("/").status_code == 302 and User.objects.count() == 1


def test_signing_on_first_does_not_spoil_the_first_admins_link(provider, client):
    provider.sign_on(client)
    client.post(first_admin.link(), {"username": "anna", "password1": PASSWORD, "password2": PASSWORD})
    assert [user.username for user in client.get("/users/").context["waiting"]] == ["bert"]


def test_a_provider_that_is_down_is_reported_and_passwords_still_work(provider, client, with_password):
    url = client.get("/login/sign-on/").url
    provider.stop()
    assert "werkt nu niet" in provider.answer(client, url).text
    assert "werkt nu niet" in client.get("/login/sign-on/", follow=True).text
    assert with_password.login_again() == 302


def test_a_failing_provider_is_left_alone_for_a_moment(provider, client):
    provider.pages.clear()
    for path in ("/login/", "/login/sign-on/", "/login/sign-on/"):
        client.get(path)
    assert len(provider.asked) == 1


@pytest.mark.parametrize(
    ("name", "value", "logged"),
    [
        ("issuer", "https://elders.example", "calls itself"),
        ("authorization_endpoint", "http://elders.example", "https"),
    ],
)
def test_a_provider_that_is_not_as_configured_is_not_used(provider, client, caplog, name, value, logged):
    provider.description[name] = value
    assert client.get("/login/sign-on/").url == "/login/"
    assert logged in caplog.text


def test_without_a_provider_there_is_no_sign_on(editor):
    assert "organisatie" not in editor.get("/login/").text + editor.get("/password/").text
    assert {editor.get(path).status_code for path in ("/login/sign-on/", "/login/signed-on/", "/connect/")} == {404}


def test_connecting_keeps_the_account_and_ends_its_password(provider, with_password, client):
    assert "Gekoppeld" in connect(provider, with_password).text
    assert with_password.login_again() == 200
    assert provider.sign_on(client).context["user"] == with_password.user


def test_connecting_takes_the_password(provider, with_password):
    assert "klopt niet" in with_password.post("/connect/", {"password": "fout"}).text
    provider.sign_on(with_password)
    assert not User.objects.get(username="editor").signs_on


def test_connecting_replaces_the_empty_account_of_an_earlier_try(provider, with_password, client):
    provider.sign_on(client)
    connect(provider, with_password)
    assert User.objects.get(subject="1001") == with_password.user
    assert not User.objects.waiting()


@pytest.mark.parametrize("state", [{"role": Role.EDITOR}, {"is_active": False}])
def test_connecting_does_not_take_a_sign_on_from_another_account(provider, with_password, client, state):
    provider.sign_on(client)
    User.objects.filter(username="bert").update(**state)
    assert "ander account" in connect(provider, with_password).text
    assert with_password.login_again() == 302


def test_an_admin_disconnects_an_account_which_ends_its_sessions(provider, with_password, admin, client):
    connect(provider, with_password)
    form = {"username": "editor", "role": "editor", "is_active": "on", "disconnect": "on"}
    admin.post(f"/users/{with_password.user.pk}/", form)
    assert with_password.get("/").status_code == 302
    assert provider.sign_on(client).context["user"].username == "bert"
