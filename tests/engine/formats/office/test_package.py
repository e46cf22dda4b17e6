import contextlib
import struct
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.errors import BadInput
from simplify_engine.formats import docx, odt
from simplify_engine.formats.office import package
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.odt import writerfiles as writer

WORD, WRITER = word.word_file(word.p("Tekst.")), writer.writer_file(writer.p("Tekst."))
LAUGHS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))


def with_document(xml):
    return word.word_file("", extra={"word/document.xml": xml})


def nested(opening, closing, depth, content):
    return opening * depth + content + closing * depth


@pytest.mark.parametrize(
    ("read", "data", "cause"),
    [
        (docx.read, WORD[:-40], "einde"),
        (docx.read, b"Gewone tekst", "geen echt .docx"),
        (docx.read, WRITER, "geen echt .docx"),
        (odt.read, WORD, "geen echt .odt"),
        (docx.read, with_document("<w:document"), "beschadigd"),
        (docx.read, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), "wachtwoord"),
        (
            odt.read,
            writer.writer_file("", extra={"META-INF/manifest.xml": writer.part("a", "<manifest:encryption-data/>")}),
            "wachtwoord",
        ),
        (docx.read, with_document(f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><a>&e9;</a>'), "entiteiten"),
        (docx.read, with_document('<!DOCTYPE a [<!ENTITY e SYSTEM "bestaat-niet.txt">]><a>&e;</a>'), "entiteiten"),
        (odt.read, writer.writer_file(writer.p(nested("<text:span>", "</text:span>", 300, "x"))), "lagen diep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(read, data, cause):
    with pytest.raises(BadInput, match=cause):
        read(data)


@pytest.mark.parametrize(
    "limit",
    [
        "package.MAX_PARTS",
        "package.MAX_UNPACKED_MB",
        "package.MAX_XML_MB",
        "package.MAX_XML_NODES",
        "paragraphs.MAX_PARAGRAPHS",
    ],
)
def test_a_file_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(f"simplify_engine.formats.office.{limit}", 1)

    with pytest.raises(BadInput, match="te groot"):
        docx.read(word.word_file(word.p("a" * 1_000_000) * 2))


def test_a_zip_that_understates_its_size_is_not_unpacked_further():
    data = word.word_file(word.p("a" * 2_000_000))
    size = len(word.unzipped(data)["word/document.xml"])

    with pytest.raises(BadInput, match="beschadigd"):
        docx.read(data.replace(struct.pack("<I", size), struct.pack("<I", 100)))


def test_the_deepest_nesting_that_is_allowed_can_be_read_and_edited():
    depth = package.MAX_DEPTH - 10
    for module, data in (
        (docx, word.word_file(word.p(nested("<w:smartTag>", "</w:smartTag>", depth, word.run("Oud woord"))))),
        (odt, writer.writer_file(writer.p(nested("<text:span>", "</text:span>", depth, "Oud woord")))),
    ):
        [block] = module.read(data).blocks
        assert module.read(module.write(data, [replace(block, text="Nieuw woord")])).blocks[0].text == "Nieuw woord"


@given(st.data())
def test_damage_anywhere_gives_a_message_or_a_letter(data):
    for read, whole in ((docx.read, WORD), (odt.read, WRITER)):
        position = data.draw(st.integers(0, len(whole) - 1))
        with contextlib.suppress(BadInput):
            blocks = read(
                whole[:position] + data.draw(st.binary(min_size=1, max_size=1)) + whole[position + 1 :]
            ).blocks
            assert [block.text for block in blocks] == ["Tekst."]
