from playwright.sync_api import expect

from tests.browser.conftest import assert_accessible, paste, row


def test_a_hard_word_goes_from_the_figures_into_the_glossary_and_the_next_draft(page):
    page.set_viewport_size({"width": 640, "height": 900})
    paste(page, "Het rijwiel staat buiten. Wij halen het rijwiel op.")
    page.get_by_role("link", name="Cijfers").click()
    assert_accessible(page)
    page.get_by_role("link", name="rijwiel").click()
    page.get_by_label("Liever dit woord").fill("de tweewieler")
    assert_accessible(page)
    page.get_by_role("button", name="Opslaan", exact=True).click()
    expect(page.get_by_label("Zoek een woord")).to_be_visible()
    assert_accessible(page)

    page.get_by_label("Zoek een woord").fill("bestaat niet")
    expect(page.get_by_text("Geen woord gevonden")).to_be_visible()
    expect(page.get_by_label("Zoek een woord")).to_be_focused()

    paste(page, "Het rijwiel staat binnen.")
    expect(row(page, "rijwiel")).to_contain_text("De tweewieler staat binnen.")
