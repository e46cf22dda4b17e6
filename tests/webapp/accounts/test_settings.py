import os
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.browser.municipality import free_port, web_process
from webapp.server import listen
from webapp.settings import reading

URL = {"KLAARTAAL_URL": "https://klaartaal.example.nl"}
SIGN_ON = {
    "KLAARTAAL_OIDC_ISSUER": "https://login.example.nl",
    "KLAARTAAL_OIDC_CLIENT_ID": "klaartaal",
    "KLAARTAAL_OIDC_CLIENT_SECRET": "$geheim",
}


@pytest.fixture
def given(monkeypatch):
    def given(settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)

    return given


def check_deploy(folder, settings):
    command = [sys.executable, Path(__file__).parents[3] / "manage.py", "check", "--deploy", "--fail-level=WARNING"]
    environment = os.environ | {"KLAARTAAL_DATA_DIR": str(folder)} | settings
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_the_address_alone_makes_the_deployment_check_clean(tmp_path):
    done = check_deploy(tmp_path, URL)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_wrong_setting_stops_a_command_with_one_dutch_line(tmp_path):
    done = check_deploy(tmp_path, {"KLAARTAAL_URL": "klaartaal.example.nl"})
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and line.startswith("klaartaal: KLAARTAAL_URL: Geef een https-adres")


def test_by_default_the_site_serves_this_machine_and_believes_no_proxy(tmp_path):
    with web_process(tmp_path, port := free_port()):
        url = f"http://127.0.0.1:{port}/login/"
        cookie = requests.get(url, headers={"X-Forwarded-Proto": "https"}).cookies.get("csrftoken")
        form = {"csrfmiddlewaretoken": cookie}
        # Over https, Django would refuse this for its lack of a Referer.
        assert requests.post(url, form, cookies={"csrftoken": cookie}, headers={"X-Forwarded-Proto": "https"}).ok
        assert requests.get(url, headers={"Host": "klaartaal.example.nl"}).status_code == 400


def test_the_site_listens_on_the_address_that_is_set(settings):
    settings.LISTEN_ON = "127.0.0.2"
    server = listen(0)
    server.task_dispatcher.shutdown()
    server.close()
    assert server.effective_host == "127.0.0.2"


@pytest.mark.parametrize("typed", ["https://Klaartaal.Example.nl/", " https://klaartaal.example.nl:443/\n"])
def test_an_address_is_read_as_people_type_it(given, typed):
    given({"KLAARTAAL_URL": typed})
    assert reading.site_url() == "https://klaartaal.example.nl"


def test_secrets_are_taken_as_they_are(given):
    given(URL | SIGN_ON | {"EMAIL_URL": "smtp+tls://post@example.nl:a+b%2Fc@mail.example.nl"})
    assert reading.sign_on_client().secret == "$geheim"
    assert reading.mail_server() == ("smtp+tls", "mail.example.nl", 587, "post@example.nl", "a+b/c")
    assert reading.sender() == "klaartaal@klaartaal.example.nl"


@pytest.mark.parametrize(
    ("name", "value", "others"),
    [
        ("KLAARTAAL_URL", "http://klaartaal.example.nl", {}),
        ("KLAARTAAL_URL", "https://example.nl/klaartaal", {}),
        ("KLAARTAAL_URL", "https://*.example.nl", {}),
        ("KLAARTAAL_URL", "https://example.nl:99999", {}),
        ("KLAARTAAL_HOST", "klaartaal.example.nl", {}),
        ("KLAARTAAL_HOST", "192.0.2.1", {}),
        ("KLAARTAAL_SECRET_KEY", "geheim", URL),
        ("KLAARTAAL_IDLE_MINUTES", "1 uur", {}),
        ("KLAARTAAL_IDLE_MINUTES", "0", {}),
        ("KLAARTAAL_OIDC_CLIENT_SECRET", "", SIGN_ON),
        ("KLAARTAAL_OIDC_ISSUER", "http://login.example.nl", SIGN_ON),
        ("KLAARTAAL_OIDC_ISSUER", "https://[login", SIGN_ON),
        ("KLAARTAAL_OIDC_ISSUER", "https://login.example.nl/.well-known/openid-configuration", SIGN_ON),
        ("EMAIL_URL", "smtp://mail.example.nl", {}),
        ("EMAIL_URL", "mail.example.nl", URL),
        ("EMAIL_URL", "smtp://post:geheim@mail.example.nl", URL),
        ("EMAIL_URL", "smtp+tls://post:geheim/2@mail.example.nl", URL),
        ("KLAARTAAL_EMAIL_FROM", "Klaartaal", {}),
    ],
)
def test_a_wrong_or_missing_setting_is_named_and_no_secret_is_shown(given, name, value, others):
    given(others | {name: value})
    readers = [reading.site_url, reading.listening_address, reading.chosen_key, reading.sign_on_client]
    readers += [reading.mail_server, reading.sender, lambda: reading.minutes("KLAARTAAL_IDLE_MINUTES", 60)]
    with pytest.raises(SystemExit, match=f"^klaartaal: {name}: ") as stop:
        for read in readers:
            read()
    assert "geheim" not in str(stop.value)
