"""A real site, started as a user starts it, and a real Chromium."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import environ
import psycopg
import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PASSWORD = "klare-taal-123"
PATIENCE = 60

expect.set_options(timeout=PATIENCE * 1000)


def wait_until(condition, process):
    """A first start may have models to fetch."""
    deadline = time.monotonic() + PATIENCE * 20
    while not (result := condition()):
        assert time.monotonic() < deadline and process.poll() is None
        time.sleep(0.05)
    return result


class Site:
    def __init__(self, folder, database):
        self.folder, self.database, self.port = folder, database, 0
        self.start()

    def start(self):
        log = self.folder / "output.log"
        settings = {"KLAARTAAL_DATA_DIR": str(self.folder / "data"), "KLAARTAAL_PORT": str(self.port)}
        settings["DATABASE_URL"] = self.database
        with log.open("w") as output:
            command = [sys.executable, Path(__file__).parents[2] / "manage.py", "serve"]
            self.process = subprocess.Popen(command, env=os.environ | settings, stdout=output, cwd=self.folder)
        self.url, self.port = wait_until(
            lambda: re.search(r"(http://[\d.]+:(\d+))/", log.read_text()), self.process
        ).groups()
        wait_until(lambda: requests.get(f"{self.url}/healthz", timeout=PATIENCE).ok, self.process)
        self.output = log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="package")
def own_database():
    """With DATABASE_URL, as under `make test-stack`, a new database on that server."""
    if not (url := os.environ.get("DATABASE_URL")):
        yield ""
        return
    given, name = environ.Env.db_url_config(url), f"test_browser_{os.getpid()}"
    login = {part.lower(): given[part] for part in ("HOST", "PORT", "USER", "PASSWORD")}
    with psycopg.connect(dbname=given["NAME"], autocommit=True, **login) as server:
        server.execute(f"CREATE DATABASE {name}")
        yield re.sub(r"[^/?]+(?=\?|$)", name, url, count=1)
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="package")
def site(tmp_path_factory, own_database):
    site = Site(tmp_path_factory.mktemp("site"), own_database)
    yield site
    site.kill()


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture(scope="package")
def first_admin(browser, site):
    page = browser.new_page()
    page.goto(re.search(r"http\S+/start/\S+", site.output).group())
    assert_accessible(page)
    page.get_by_label("Gebruikersnaam").fill("anna")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.get_by_role("button", name="Account maken").click()
    expect(page.get_by_text("Nog geen brieven")).to_be_visible()
    page.close()


@pytest.fixture
def open_page(browser, site, first_admin):
    """Each call is another browser in which the admin has logged in."""
    contexts, script_errors = [], []

    def open_page():
        contexts.append(browser.new_context(base_url=site.url, locale="nl-NL"))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", script_errors.append)
        page.on("console", lambda message: "Content Security" in message.text and script_errors.append(message.text))
        log_in(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not script_errors


@pytest.fixture
def page(open_page):
    return open_page()


def log_in(page):
    page.goto("/login/")
    page.get_by_label("Gebruikersnaam").fill("anna")
    page.get_by_label("Wachtwoord").fill(PASSWORD)
    page.get_by_role("button", name="Inloggen").click()
    expect(page.get_by_role("heading", name="Brieven", exact=True)).to_be_visible()


def paste(page, text, *, wait=True):
    page.goto("/letters/new/")
    page.get_by_label("Of plak de tekst").fill(text)
    page.get_by_role("button", name="Voorstellen maken").click()
    if wait:
        wait_for_drafts(page)


def wait_for_drafts(page):
    expect(page.locator(".row").first).to_be_visible()
    expect(page.locator("[data-state=pending]")).to_have_count(0)


def row(page, words):
    return page.locator(".row").filter(has=page.locator(".source", has_text=words))


def assert_accessible(page):
    results = Axe().run(page)
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
