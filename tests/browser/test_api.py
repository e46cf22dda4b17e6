import requests
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE, assert_accessible


def test_a_token_is_made_used_and_revoked(page, site):
    page.get_by_role("link", name="API", exact=True).click()
    page.get_by_role("link", name="Token maken").click()
    page.get_by_label("Naam").fill("Zaaksysteem")
    page.get_by_label("Account").select_option(label="anna")
    assert_accessible(page)
    page.get_by_role("button", name="Opslaan").click()
    headers = {"Authorization": f"Bearer {page.get_by_label('Zaaksysteem').input_value()}"}
    assert_accessible(page)
    assert requests.get(f"{site.url}/api/v1/teams", headers=headers, timeout=PATIENCE).ok

    page.get_by_role("link", name="Ik heb het gekopieerd").click()
    assert_accessible(page)
    page.get_by_role("link", name="Intrekken Zaaksysteem").click()
    assert_accessible(page)
    page.get_by_role("button", name="Intrekken").click()
    expect(page.get_by_text("Het token is ingetrokken.")).to_be_visible()
    assert requests.get(f"{site.url}/api/v1/teams", headers=headers, timeout=PATIENCE).status_code == 401

    page.get_by_role("link", name="Zo werkt de API").click()
    expect(page.get_by_role("heading", name="Submit a file")).to_be_visible()
    assert_accessible(page)
