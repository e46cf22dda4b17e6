"""The site behind nginx, with sign-on through Glewlwyd."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import requests
from playwright.sync_api import expect

from tests.browser import municipality
from tests.browser.conftest import PASSWORD, assert_accessible, log_in
from tests.browser.municipality import CLIENT_SECRET, HOST, free_port


@pytest.fixture(scope="module")
def town(tmp_path_factory, browser):
    folder = tmp_path_factory.mktemp("town")
    plain, tls, own = free_port(), free_port(), free_port()
    url = f"https://{HOST}:{tls}"
    municipality.make_certificate(folder)
    with ExitStack() as running:
        running.enter_context(municipality.nginx(folder, plain, tls, own))
        issuer = running.enter_context(municipality.glewlwyd(folder, f"{url}/login/signed-on/", ["bert", "carla"]))
        settings = {
            "KLAARTAAL_URL": url,
            "KLAARTAAL_OIDC_ISSUER": issuer,
            "KLAARTAAL_OIDC_CLIENT_ID": "klaartaal",
            "KLAARTAAL_OIDC_CLIENT_SECRET": CLIENT_SECRET,
            "EMAIL_URL": f"smtp://127.0.0.1:{free_port()}",
        }
        first_admin_link = running.enter_context(municipality.web_process(folder, own, **settings))
        page = browser.new_page(base_url=url, ignore_https_errors=True)
        page.goto(first_admin_link)
        page.get_by_label("Gebruikersnaam").fill("anna")
        choose_password(page, PASSWORD, "Account maken")
        expect(page.get_by_text("Nog geen brieven")).to_be_visible()
        page.close()
        yield SimpleNamespace(url=url, plain=plain, tls=tls, own=own, certificate=folder / "certificate.pem")


@pytest.fixture
def visit(town, browser):
    """Each call is another browser, in which nobody has logged in."""
    contexts, blocked = [], []

    def visit(path):
        contexts.append(browser.new_context(base_url=town.url, ignore_https_errors=True, locale="en-US"))
        page = contexts[-1].new_page()
        page.on("console", lambda message: "Content Security" in message.text and blocked.append(message.text))
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not blocked


@pytest.fixture
def anna(visit):
    log_in(page := visit("/"))
    return page


def choose_password(page, password, button="Opslaan"):
    for field in page.locator("[type=password]").all():
        field.fill(password)
    page.get_by_role("button", name=button).click()


def log_in_as(page, username, password):
    page.get_by_label("Gebruikersnaam").fill(username)
    choose_password(page, password, "Inloggen")


def add_editor(anna, username):
    anna.goto("/users/new/")
    anna.get_by_label("Gebruikersnaam").fill(username)
    choose_password(anna, PASSWORD)
    expect(anna.get_by_role("link", name=username)).to_be_visible()


def at_the_provider(page, username):
    page.get_by_label("Login").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="OK").click()
    for scope in ("profile", "email"):
        page.get_by_label(scope).check()
    with page.expect_response("**/auth/grant/*"):
        page.get_by_role("button", name="Grant access").click()
    page.get_by_role("button", name="Continue").click()


def test_a_newcomer_signs_on_and_waits_until_an_admin_gives_him_a_role(visit, anna):
    bert = visit("/glossary/")
    assert_accessible(bert)
    bert.get_by_role("link", name="Aanmelden via uw organisatie").click()
    at_the_provider(bert, "bert")
    expect(bert.get_by_role("heading", name="U heeft nog geen rechten")).to_be_visible()
    expect(bert.get_by_role("navigation")).to_have_count(0)
    assert_accessible(bert)

    anna.goto("/users/")
    assert_accessible(anna)
    anna.get_by_role("region", name="Wachten op rechten").get_by_role("link", name="Bert").click()
    assert_accessible(anna)
    anna.get_by_label("Redacteur").check()
    anna.get_by_role("button", name="Opslaan").click()
    expect(anna.get_by_text("Opgeslagen")).to_be_visible()
    bert.reload()
    expect(bert.get_by_role("heading", level=1)).to_contain_text("Woordenlijst")


def test_an_editor_connects_her_account_and_signs_on_to_it(visit, anna):
    add_editor(anna, "cdevries")
    carla = visit("/password/")
    log_in_as(carla, "cdevries", PASSWORD)
    carla.get_by_role("link", name="Koppelen aan uw organisatie").click()
    assert_accessible(carla)
    choose_password(carla, PASSWORD, "Koppelen")
    at_the_provider(carla, "carla")
    expect(carla.get_by_text("Gekoppeld.")).to_be_visible()

    carla.get_by_role("button", name="Uitloggen").click()
    carla.get_by_role("link", name="Aanmelden via uw organisatie").click()
    carla.get_by_role("button", name="Continue").click()
    expect(carla.get_by_role("link", name="cdevries")).to_be_visible()


def test_a_link_from_an_admin_lets_in_an_editor_who_is_locked_out(visit, anna, town):
    add_editor(anna, "dirk")
    dirk = visit("/login/forgotten/")
    assert_accessible(dirk)
    dirk.goto("/login/")
    form = {"csrfmiddlewaretoken": dirk.locator("[name=csrfmiddlewaretoken]").input_value(), "username": "dirk"}
    cookies = {cookie["name"]: cookie["value"] for cookie in dirk.context.cookies()}
    for attempt in range(10):
        headers = {"Origin": town.url, "X-Forwarded-For": f"192.0.2.{attempt}", "User-Agent": f"browser {attempt}"}
        through_proxy(town, "POST", "/login/", headers, data=form | {"password": "fout"}, cookies=cookies)
    log_in_as(dirk, "dirk", PASSWORD)
    expect(dirk.get_by_text("te vaak een verkeerd wachtwoord")).to_be_visible()

    anna.get_by_role("row", name="dirk").get_by_role("button", name="Link maken").click()
    link = anna.get_by_label("Geef deze link").input_value()
    assert link.startswith(town.url)
    assert_accessible(anna)
    dirk.goto(link)
    assert_accessible(dirk)
    choose_password(dirk, "een-nieuw-begin")
    log_in_as(dirk, "dirk", "een-nieuw-begin")
    expect(dirk.get_by_role("heading", name="Brieven", exact=True)).to_be_visible()


def test_a_form_keeps_its_text_when_the_login_has_ended(anna):
    anna.goto("/teams/new/")
    anna.get_by_label("Naam").fill("Burgerzaken")
    anna.context.clear_cookies(name="__Host-sessionid")
    anna.get_by_role("button", name="Opslaan").click()
    expect(anna.get_by_role("alert")).to_contain_text("U bent niet meer ingelogd")
    assert_accessible(anna)
    log_in(anna.context.new_page())
    anna.get_by_role("button", name="Opslaan").click()
    expect(anna.get_by_role("link", name="Burgerzaken")).to_be_visible()


def through_proxy(town, method, path, headers=None, **options):
    headers = {"Host": f"{HOST}:{town.tls}"} | (headers or {})
    url = f"https://127.0.0.1:{town.tls}{path}"
    return requests.request(method, url, headers=headers, verify=town.certificate, allow_redirects=False, **options)


def test_browsers_are_told_to_stay_on_tls(town, anna):
    assert "max-age=31536000" in through_proxy(town, "GET", "/login/").headers["Strict-Transport-Security"]
    cookies = {(cookie["name"], cookie["secure"]) for cookie in anna.context.cookies()}
    assert cookies == {("__Host-sessionid", True), ("__Host-csrftoken", True), ("__Host-known", True)}


def test_plain_http_is_sent_to_the_sites_address_but_for_the_health_check(town):
    for port in (town.plain, town.own):
        response = requests.get(f"http://127.0.0.1:{port}/login/?a=b", allow_redirects=False)
        assert response.headers["Location"] == f"{town.url}/login/?a=b"
    assert requests.get(f"http://127.0.0.1:{town.own}/healthz", allow_redirects=False).status_code in (200, 503)


def test_another_host_name_is_refused(town):
    assert through_proxy(town, "GET", "/login/", {"Host": "elders.example"}).status_code == 400


def test_a_large_upload_gets_through_the_proxy(anna):
    anna.goto("/letters/new/")
    upload = {"name": "groot.txt", "mimeType": "text/plain", "buffer": b"Beste lezer. " * 500_000}
    anna.locator("[type=file]").set_input_files(upload)
    with anna.expect_response("**/letters/new/") as answer:
        anna.get_by_role("button", name="Voorstellen maken").click()
    assert answer.value.status in (200, 302)
