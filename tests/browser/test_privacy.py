from playwright.sync_api import expect

from tests.browser.conftest import assert_accessible, paste
from tests.browser.test_datasets import follow


def test_an_admin_sets_a_period_deletes_a_letter_and_finds_both_in_the_trail(page):
    paste(page, "De veerpont vaart niet.")
    follow(page, "link", "Privacy")
    follow(page, "link", "Bewaartermijn")
    page.get_by_label("Hoeveel dagen").fill("10")
    follow(page, "button", "Bekijk wat er weggaat")
    follow(page, "button", "Bevestigen")

    follow(page, "link", "Brieven")
    letter = page.get_by_role("row").filter(has_text="De veerpont")
    expect(letter).to_contain_text("Wordt verwijderd na")
    letter.get_by_role("checkbox").check()
    follow(page, "button", "Verwijderen")
    page.locator("button.danger").click()
    expect(letter).to_have_count(0)

    page.goto("/privacy/retention/?days=")
    follow(page, "button", "Bevestigen")
    follow(page, "link", "Kopieën van verwijderde tekst")
    follow(page, "link", "Logboek")
    expect(page.get_by_role("row").filter(has_text="10 dagen")).to_contain_text("anna")
    page.get_by_label("Handeling").select_option("Verwijderd")
    page.get_by_role("button", name="Zoeken").click()
    expect(page.get_by_role("row").nth(1)).to_contain_text("Bestaat niet meer")
    assert_accessible(page)
