from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.conftest import assert_accessible

ORIGINAL = """Geachte heer Zomer,

Uw paspoort ligt gereed aan de balie. De kosten van het paspoort bedragen € 83. Op zaterdag is het stadhuis gesloten.
"""
REWRITE = """Beste meneer Zomer,

Uw paspoort ligt klaar bij de balie. Het paspoort kost € 38. Op zaterdag is het stadhuis dicht.
"""
TABLE = (
    "Complex;Simple\nDe kat Snoes van mevrouw Dekker is aangetroffen.;Wij vonden Snoes, de kat van mevrouw Dekker.\n"
)


def choose(page, label, name, text):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def follow(page, role, name):
    page.get_by_role(role, name=name, exact=True).first.click()
    page.wait_for_load_state()
    assert_accessible(page)


def test_the_links_of_a_past_letter_are_corrected_from_the_keyboard(page):
    follow(page, "link", "Eerder werk")
    choose(page, "De originele brief", "paspoort.txt", ORIGINAL)
    choose(page, "Dezelfde brief", "nieuw.txt", REWRITE)
    page.get_by_role("button", name="Zinnen koppelen").click()
    expect(page.get_by_role("button", name="4 zinsparen goedkeuren")).to_be_visible()
    page.get_by_role("button", name="Koppelen").focus()
    for key in ("ArrowDown", "ArrowDown", "r", "ArrowRight", "ArrowDown", "Enter", "l"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="3 zinsparen goedkeuren")).to_be_visible()
    expect(page.get_by_role("checkbox", name="€ 38")).to_be_focused()
    expect(page.get_by_role("status")).to_have_text("Gekoppeld.")
    assert_accessible(page)
    page.keyboard.press("z")
    follow(page, "button", "4 zinsparen goedkeuren")
    expect(page.get_by_text("4 zinsparen goedgekeurd.")).to_be_visible()
    for link in ("paspoort", "Brief verwijderen"):
        follow(page, "link", link)


def test_a_table_goes_from_import_through_its_tags_to_a_release(page):
    page.goto("/pairs/tables/")
    assert_accessible(page)
    choose(page, "Tabel met zinsparen", "dieren.txt", TABLE)
    page.get_by_role("button", name="Zinsparen inlezen").click()
    follow(page, "link", "Zinsparen bekijken")
    page.get_by_role("button", name="Intrekken").first.click()
    expect(page.get_by_role("button", name="Terugzetten")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Terugzetten")).to_have_count(0)

    follow(page, "link", "Labels nakijken")
    page.get_by_role("link", name="dieren.txt").click()
    page.get_by_role("cell").get_by_text("De kat").first.dblclick(position={"x": 32, "y": 8})
    expect(page.get_by_label("Woorden die u wilt verbergen")).to_have_value("kat")
    page.get_by_label("Woorden die u wilt verbergen").fill("KAT")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Terugdraaien")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="geen persoonsgegevens").click()

    page.goto("/pairs/export/")
    assert_accessible(page)
    follow(page, "link", "Uitgaven")
    follow(page, "link", "Uitgave maken")
    page.get_by_label("Naam van de uitgave").fill("Dieren 1")
    follow(page, "button", "Bijsluiter bekijken")
    follow(page, "button", "Uitgave vastleggen")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download ZIP").click()
    assert (
        "Wij vonden [NAME], de [NAME] van mevrouw [NAME]." in ZipFile(started.value.path()).read("train.csv").decode()
    )
