from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from simplify_engine.errors import BadInput
from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from simplify_engine.formats import libreoffice, pages
from simplify_engine.formats.blocks import File

PDF = write_pdf([[Text("Wij bellen u.", 70, 200)], []])
RTF = File("brief.rtf", b"{\\rtf1 Wij bellen u.}")


def test_several_threads_each_get_their_own_page():
    with ThreadPoolExecutor() as pool:
        written, blank = (Image.open(BytesIO(png)) for png in pool.map(pages.render, [PDF, PDF], [1, 2]))
    assert written.format == "PNG"
    assert written.convert("L").getextrema()[0] < blank.convert("L").getextrema()[0]


def test_a_huge_page_gives_a_picture_of_the_usual_size():
    poster = PDF.replace(b"[0 0 595 842]", b"[0 0 99 9999]")
    assert max(Image.open(BytesIO(pages.render(poster, 1))).size) <= pages.LONGEST_SIDE


def test_a_page_that_is_not_there_is_refused():
    assert pages.count(PDF) == 2
    with pytest.raises(BadInput, match="geen pagina 0"):
        pages.render(PDF, 0)


def test_without_libreoffice_only_a_pdf_has_pages(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert [pages.as_pdf(file) for file in (File("a.PDF", PDF), File("a.txt", b"a"), RTF)] == [PDF, None, None]


@pytest.mark.skipif(not libreoffice.program(), reason="needs LibreOffice")
def test_an_office_file_has_pages_through_libreoffice():
    assert pages.count(pages.as_pdf(RTF)) == 1
