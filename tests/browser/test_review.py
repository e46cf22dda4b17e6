from playwright.sync_api import expect

from tests.browser.conftest import assert_accessible, log_in, paste, row


def box(page, words):
    return row(page, words).get_by_role("textbox", name="Klare taal")


def test_a_letter_is_done_from_the_keyboard(page):
    paste(page, "U dient reeds te verhuizen. De poort is niet open. Tevens dient u te bellen.")
    expect(box(page, "verhuizen")).to_be_focused()
    page.keyboard.press("Alt+0")
    expect(box(page, "verhuizen")).to_have_value("U dient reeds te verhuizen.")
    page.keyboard.press("Alt+1")
    expect(box(page, "verhuizen")).to_have_value("U moet al verhuizen.")
    page.keyboard.press("Enter")

    expect(box(page, "poort")).to_be_focused()
    box(page, "poort").fill("De poort is open.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="toch goedkeuren")).to_be_visible()
    expect(box(page, "poort")).to_be_focused()
    page.keyboard.press("Alt+g")

    expect(box(page, "bellen")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Bekijken en downloaden")).to_be_focused()
    expect(page.get_by_text("3 van 3 goedgekeurd")).to_be_visible()


def test_she_undoes_a_change_and_clicks_the_hard_word_for_another(page):
    paste(page, "Het hek is reeds geverfd.")
    page.get_by_role("button", name="Ongedaan maken").click()
    expect(box(page, "hek")).to_have_value("Het hek is reeds geverfd.")
    word = page.locator(".marks .hard").bounding_box()
    page.mouse.click(word["x"] + word["width"] / 2, word["y"] + word["height"] / 2)
    page.get_by_role("button", name="al", exact=True).click()
    expect(box(page, "hek")).to_have_value("Het hek is al geverfd.")
    expect(box(page, "hek")).to_be_focused()


def test_typing_survives_a_lost_connection_and_an_expired_login(page):
    paste(page, "De brug gaat dicht.")
    page.context.set_offline(True)
    box(page, "brug").fill("De brug sluit.")
    expect(page.get_by_text("nog niet opgeslagen")).to_be_visible()
    page.context.clear_cookies(name="sessionid")
    page.context.set_offline(False)
    expect(page.get_by_text("U bent uitgelogd")).to_be_visible()
    log_in(page.context.new_page())
    expect(page.get_by_text("Bewerkt door")).to_be_visible()
    page.get_by_role("button", name="Alle zinnen zonder melding").click()
    expect(page.get_by_text("1 zin goedgekeurd")).to_be_visible()
    expect(box(page, "brug")).to_have_value("De brug sluit.")


def test_two_editors_on_one_sentence_see_the_conflict_and_choose(page, open_page):
    paste(page, "De markt verhuist.")
    other = open_page()
    other.goto(page.url)
    box(other, "markt").fill("De markt gaat verhuizen.")
    expect(other.get_by_text("Bewerkt door")).to_be_visible()
    box(page, "markt").fill("De markt verhuist straks.")
    expect(page.get_by_role("alert").get_by_text("De markt gaat verhuizen.")).to_be_visible()
    expect(box(page, "markt")).to_have_value("De markt verhuist straks.")
    page.get_by_role("button", name="De andere tekst gebruiken").click()
    expect(box(page, "markt")).to_have_value("De markt gaat verhuizen.")
    page.get_by_role("button", name="Geschiedenis").click()
    expect(page.locator(".history")).to_contain_text("De markt verhuist straks.")


def test_leaving_right_after_typing_loses_nothing(page):
    paste(page, "Het park is mooi.")
    box(page, "park").fill("Het park is groen.")
    page.get_by_role("link", name="Bekijken en downloaden").click()
    page.locator(".back a").click()
    expect(box(page, "park")).to_have_value("Het park is groen.")


def test_merging_brings_her_back_to_the_merged_sentence(page):
    paste(page, "De weg is dicht. Het fietspad is open.")
    page.keyboard.press("Alt+m")
    page.get_by_role("button", name="Samenvoegen met de volgende").click()
    expect(page.locator(".row")).to_have_count(1)
    expect(box(page, "fietspad")).to_be_focused()


def test_a_half_typed_comment_comes_back(page):
    paste(page, "De sluis is open.")
    page.keyboard.press("Alt+m")
    page.get_by_label("Opmerking voor een collega").fill("Klopt dit?")
    page.keyboard.press("Escape")
    page.keyboard.press("Alt+m")
    expect(page.get_by_label("Opmerking voor een collega")).to_have_value("Klopt dit?")


def test_every_page_passes_axe_and_fits_a_screen_at_double_zoom(page):
    page.set_viewport_size({"width": 640, "height": 480})
    paste(page, "Uw aanvraag\n\nU dient reeds € 12 te betalen. Wij danken u.")
    box(page, "betalen").fill("U moet reeds € 13 betalen.")
    page.keyboard.press("Enter")
    expect(page.get_by_label("leg uit waarom")).to_be_focused()
    assert_accessible(page)
    for key, part in {"w": ".choice", "h": ".history", "m": "[name=remark]"}.items():
        page.keyboard.press(f"Alt+{key}")
        expect(page.locator(part).first).to_be_visible()
        assert_accessible(page)

    letter = page.url
    correction = page.get_by_role("link", name="Origineel splitsen").get_attribute("href")
    menu = [link.get_attribute("href") for link in page.locator(".masthead a").all()]
    for url in [letter, *(letter + part for part in ("download/", "original/", "delete/")), correction, *menu]:
        page.goto(url)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 640, url
