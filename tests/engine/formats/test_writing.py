import io
from dataclasses import replace

import docx as python_docx
import lxml.html
import pytest

from simplify_engine.errors import BadInput
from simplify_engine.formats import docx, libreoffice, odt, reading, writing
from simplify_engine.formats.blocks import Block, File, Kind
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.odt import writerfiles as writer

PDF = File("brief.pdf", b"")
LETTER = [
    Block(Kind.HEADING, "Besluit", level=1, marker="1"),
    Block(Kind.PARAGRAPH, "U krijgt <b>€ 5</b> & meer.\nEcht."),
    Block(Kind.LIST_ITEM, "Paspoort", level=1, marker="3."),
    Block(Kind.LIST_ITEM, "Kopie", level=2, marker="h)"),
    Block(Kind.LIST_ITEM, "Foto", level=2, marker="i)"),
    Block(Kind.LIST_ITEM, "Contract", level=1, marker="4."),
    Block(Kind.LIST_ITEM, "Los punt", level=1, marker="•"),
    Block(Kind.TABLE_CELL, "Leges", "a@0.0.0"),
    Block(Kind.TABLE_CELL, "€ 20", "b@0.0.1"),
    Block(Kind.FOOTNOTE, "Zie de wet.", marker="1"),
]
needs_libreoffice = pytest.mark.skipif(libreoffice.program() is None, reason="needs LibreOffice")


def as_text(blocks):
    return writing.write(PDF, blocks, ".txt").decode()


def texts(name, data):
    return [block.text for block in reading.read(File(name, data)).blocks]


@pytest.mark.parametrize(
    ("name", "first"), [("a.DOCX", ".docx"), ("a.odt", ".odt"), ("a.rtf", ".docx"), ("a.pdf", ".docx")]
)
def test_the_letters_own_format_is_offered_first(name, first):
    assert writing.suffixes(name)[0] == first
    assert set(writing.suffixes(name)) == {".docx", ".odt", ".html", ".txt", ".md"}


@pytest.mark.parametrize(("suffix", "tracked"), [(".pdf", False), (".html", True)])
def test_what_cannot_be_made_is_refused(suffix, tracked):
    with pytest.raises(BadInput, match=r"\.docx"):
        writing.write(PDF, LETTER, suffix, tracked=tracked)


@pytest.mark.parametrize(("suffix", "read"), [(".docx", docx.read), (".odt", odt.read)])
def test_a_clean_document_has_real_headings_lists_and_tables(suffix, read):
    found = read(writing.write(PDF, LETTER, suffix)).blocks

    assert [(block.text, block.marker) for block in found] == [(block.text, block.marker) for block in LETTER]
    assert [(block.kind, block.level) for block in found[:-1]] == [(block.kind, block.level) for block in LETTER[:-1]]


def test_another_library_opens_the_clean_word_file_which_is_in_dutch():
    data = writing.write(PDF, LETTER, ".docx")

    assert python_docx.Document(io.BytesIO(data)).paragraphs[0].style.name == "Heading 1"
    assert word.find(data, "//w:lang/@w:val", "styles") == ["nl-NL"]


def test_text_keeps_every_marker():
    assert as_text(LETTER) == (
        "1 Besluit\n\nU krijgt <b>€ 5</b> & meer.\nEcht.\n\n"
        "3. Paspoort\n  h) Kopie\n  i) Foto\n4. Contract\n• Los punt\n\nLeges | € 20\n\n[1] Zie de wet.\n"
    )


def test_in_html_text_stays_text_and_lists_nest():
    page = lxml.html.fromstring(writing.write(PDF, LETTER, ".html"))

    assert page.get("lang") == "nl"
    assert page.xpath("//main/p[1]/text()") == ["U krijgt <b>€ 5</b> & meer.", "Echt."]
    assert [item.text_content().strip() for item in page.xpath("//ol[@start=3]/li/ol/li")] == ["h) Kopie", "i) Foto"]
    assert page.xpath("//td/p/text()") == ["Leges", "€ 20"]


@pytest.mark.parametrize("suffix", writing.suffixes(PDF.name))
def test_each_address_is_a_paragraph_of_its_own(suffix):
    addresses = ["Gemeente Duinen\nPostbus 1\n1234 AB Duinen", "Mevrouw De Wit\nKerkpad 2\n5678 CD Veendorp"]
    original = File("a.md", "\n\n".join([*"\n".join(addresses).split("\n"), "Wij schrijven u."]).encode())
    blocks = [
        replace(block, kind=Kind.ADDRESS) if "." not in block.text else block for block in reading.read(original).blocks
    ]
    data = writing.write(original, blocks, suffix)

    if suffix in (".txt", ".md"):
        assert data.decode().replace("  \n", "\n").split("\n\n")[:2] == addresses
    elif suffix == ".html":
        assert ["\n".join(each.itertext()) for each in lxml.html.fromstring(data).find_class("address")] == addresses
    else:
        assert texts(f"a{suffix}", data)[:2] == addresses
        assert texts(f"a{suffix}", writing.write(original, blocks, suffix, tracked=True))[:2] == addresses


def test_in_markdown_text_stays_text():
    blocks = [Block(Kind.PARAGRAPH, text) for text in ("1. januari *niet* <b>", "# 5 [a](b)", "- € 5")]

    assert texts("a.md", writing.write(PDF, blocks, ".md")) == [block.text for block in blocks]


def test_the_letterhead_stays_once_and_page_numbers_and_running_headers_go():
    def furniture(text, *pages):
        return [Block(Kind.FURNITURE, text.format(page), page=page) for page in pages]

    blocks = [
        *furniture("Gemeente Duinen", 1),
        Block(Kind.PARAGRAPH, "Tekst.", page=1),
        *furniture("Postbus 1 | Pagina {} van 3", 1, 2, 3),
        *furniture("Vervolgvel", 2, 3),
        *furniture("- {} -", 2),
        Block(Kind.PARAGRAPH, "Slot.", page=3),
    ]

    assert as_text(blocks) == "Gemeente Duinen\n\nTekst.\n\nSlot.\n\nPostbus 1\n"


@pytest.mark.parametrize("suffix", writing.suffixes(PDF.name))
def test_control_characters_break_no_format(suffix):
    data = writing.write(PDF, [Block(Kind.PARAGRAPH, "Een\x00 \x07zin\ud800.")], suffix)

    assert texts(f"a{suffix}", data) == ["Een zin."]


@pytest.mark.parametrize(
    "original",
    [
        File("a.txt", b"Dit is oud.\n\nDit vervalt.\n\nDit blijft."),
        File("a.odt", writer.writer_file(writer.p("Dit is oud.") + writer.p("Dit vervalt.") + writer.p("Dit blijft."))),
    ],
    ids=lambda file: file.name,
)
def test_any_original_can_have_a_word_copy_with_tracked_changes(original):
    first, second, third = reading.read(original).blocks
    blocks = [third, Block(Kind.HEADING, "Kop"), replace(first, text="Dit is nieuw."), replace(second, text="")]

    data = writing.write(original, blocks, ".docx", tracked=True)

    assert texts("a.docx", data) == ["Dit blijft.", "Kop", "Dit is nieuw."]
    assert texts("a.docx", word.rejected(data)) == ["Dit is oud.", "Dit vervalt.", "Dit blijft."]


@needs_libreoffice
def test_an_rtf_letter_comes_back_in_its_layout():
    original = File("a.rtf", rb"{\rtf1\ansi U dient {\b tijdig} te betalen.\par}")
    [block] = reading.read(original).blocks

    data = writing.write(original, [replace(block, text="Betaal tijdig.")], ".docx")

    assert word.find(data, "//w:r[w:rPr/w:b[not(@w:val)]]/w:t/text()") == ["tijdig"]
    assert texts("a.docx", data) == ["Betaal tijdig."]


@needs_libreoffice
@pytest.mark.parametrize(("suffix", "other"), [(".docx", ".odt"), (".odt", ".docx")])
def test_libreoffice_understands_our_tracked_changes(suffix, other):
    original = File(f"a{suffix}", writing.write(PDF, LETTER, suffix))
    blocks = [replace(block, text=block.text.replace("Foto", "Pasfoto")) for block in reading.read(original).blocks]

    converted = libreoffice.convert(File(original.name, writing.write(original, blocks, suffix, tracked=True)), other)

    assert texts(converted.name, converted.data) == [block.text for block in blocks]
    assert any(b"Klaartaal" in part and b">Foto<" in part for part in word.unzipped(converted.data).values())


def test_the_shared_cases_come_back_as_edited(shared):
    paths = [path for path in (shared / "cases/files").iterdir() if path.suffix in (".docx", ".odt")]
    assert paths
    for path in paths:
        original = File(path.name, path.read_bytes())
        blocks = [replace(block, text=" ".join(block.text.split()[::-1])) for block in reading.read(original).blocks]
        for tracked in (False, True):
            data = writing.write(original, blocks, path.suffix, tracked=tracked)
            assert sorted(texts(path.name, data)) == sorted(block.text for block in blocks)
