import os
import signal
import subprocess

import docx
from playwright.sync_api import expect

from tests.browser.conftest import paste, row, wait_for_drafts


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).first.click()
    return started.value.path()


def test_a_letter_goes_from_upload_through_review_to_download_and_dataset(page, tmp_path):
    document = docx.Document()
    document.add_paragraph("U dient € 187,50 te betalen. Tevens dient u de heg te snoeien. Wij danken u.")
    document.save(tmp_path / "aanslag.docx")
    page.get_by_role("link", name="Nieuwe brief").first.click()
    page.get_by_label("Kies een of meer bestanden").set_input_files(tmp_path / "aanslag.docx")
    page.get_by_role("button", name="Voorstellen maken").click()
    wait_for_drafts(page)

    payment = row(page, "187,50")
    box = payment.get_by_role("textbox", name="Klare taal")
    expect(box).to_have_value("U moet € 187,50 betalen.")
    box.fill("U moet ons € 178,50 betalen.")
    expect(payment.get_by_text("Getallen of feiten wijken af")).to_be_visible()
    payment.get_by_role("button", name="Goedkeuren", exact=True).click()
    expect(payment.get_by_label("leg uit waarom")).to_be_focused()
    box.fill("U moet ons € 187,50 betalen.")
    box.press("Enter")
    expect(row(page, "heg").get_by_role("textbox")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("2 van 3 goedgekeurd")).to_be_visible()

    page.get_by_role("link", name="Bekijken en downloaden").click()
    expect(page.get_by_text("1 zin is niet goedgekeurd")).to_be_visible()
    plain = "U moet ons € 187,50 betalen. Ook moet u de heg snoeien. Wij danken u."
    with download(page, "Download .docx").open("rb") as file:
        assert docx.Document(file).paragraphs[0].text == plain
    assert download(page, ".txt").read_text("utf-8-sig").strip() == plain

    page.get_by_role("link", name="Zinsparen").click()
    for name in ("CSV", "JSON Lines"):
        assert "U moet ons € 187,50 betalen." in download(page, name).read_text("utf-8-sig")


def test_a_letter_finishes_after_its_worker_and_then_the_whole_site_are_killed(page, site):
    paste(page, "\n\n".join(f"Indien u verhuist, dient u € {n} te betalen." for n in range(1, 601)), wait=False)
    expect(page.locator("[data-state=open]").first).to_be_visible()
    [worker] = subprocess.check_output(["pgrep", "-P", str(site.process.pid), "-f", "supervised"]).split()
    os.kill(int(worker), signal.SIGKILL)
    expect(page.get_by_text("van 600 zinnen")).to_be_visible()
    wait_for_drafts(page)
    site.kill()
    site.start()
    assert "/start/" not in site.output

    page.goto(f"{page.url}?page=4")
    wait_for_drafts(page)
    expect(row(page, "€ 600 ").get_by_role("textbox")).to_have_value("Verhuist u? Dan moet u € 600 betalen.")
