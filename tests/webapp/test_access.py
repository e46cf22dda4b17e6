"""Every URL, tried without a login, as an outsider and as an editor. A new URL is tried without being listed here."""

import re

import pytest
from django.urls import get_resolver

from tests.site import Person, row_with
from webapp.accounts.models import Role

OPEN_TO_ALL = (
    "/healthz",
    "/metrics",
    "/login/",
    "/start/",
    "/api/",
)  # The API asks for a token: see api/test_access.py.
FOR_ADMINS = ("/users/", "/teams/", "/pairs/", "/privacy/", "/status/")


def routes(resolver=None, prefix="/"):
    for entry in (resolver or get_resolver()).url_patterns:
        if hasattr(entry, "url_patterns"):
            yield from routes(entry, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern)


def filled(route, pk=1):
    return re.sub(r"<\w+:\w+>", "1", route.replace("<int:pk>", str(pk)).replace("<slug:suffix>", "docx"))


def test_nothing_but_the_health_check_and_the_login_is_open(client, db):
    for route in routes():
        if not route.startswith(OPEN_TO_ALL):
            for response in (client.get(filled(route)), client.post(filled(route))):
                assert response.status_code == 302 and response.url.startswith("/login/"), route


def test_an_account_without_rights_sees_only_that_it_has_none(letter, team, admin):
    waiting = Person("waiting", team, Role.NONE)
    for route in routes():
        if not route.startswith(("/healthz", "/login/", "/start/", "/logout/", "/language/")):
            for response in (waiting.get(filled(route, letter.pk)), waiting.post(filled(route, letter.pk))):
                assert response.status_code == 403, route
                assert "nog geen rechten" in response.text or route.startswith("/api/"), route
    assert waiting.user not in {*team.readers(), *admin.user.colleagues()}
    assert waiting.post("/logout/").url == "/login/"


def test_an_expired_login_does_not_swap_the_login_page_into_a_row(client, db):
    assert client.post("/rows/1/save/", headers={"HX-Request": "true"}).status_code == 401


def test_a_letter_and_its_parts_do_not_exist_for_an_outsider(letter, outsider, editor):
    row = row_with(letter, "125,50").alignment
    owned = {"/letters/<": letter.pk, "/rows/<": row.pk, "/blocks/<": row.block_id}
    urls = [filled(route, pk) for route in routes() for start, pk in owned.items() if route.startswith(start)]
    assert len(urls) > 30
    for url in urls:
        statuses = {outsider.get(url).status_code, outsider.post(url, {"text": "Weg."}).status_code}
        assert statuses & {403, 404} and statuses <= {403, 404, 405}, url
    assert "brief" not in re.findall(r">(\w+)</a>", outsider.get("/").text)
    assert "brief" in re.findall(r">(\w+)</a>", editor.get("/").text)


def test_an_editor_cannot_do_an_admins_work(editor):
    for route in routes():
        if route.startswith(FOR_ADMINS):
            assert editor.get(filled(route)).status_code == editor.post(filled(route)).status_code == 403, route


@pytest.mark.parametrize("url", ["/", "/login/"])
def test_pages_are_not_cached_and_load_nothing_from_elsewhere(editor, url):
    response = editor.get(url)
    assert "no-store" in response["Cache-Control"]
    assert "default-src 'none'" in response["Content-Security-Policy"]
