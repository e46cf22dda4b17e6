import json
import unicodedata
from io import BytesIO
from zipfile import ZipFile

import pytest

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from simplify_engine.formats import libreoffice, limits
from simplify_engine.formats.blocks import File, Kind
from simplify_engine.formats.reading import read, screen
from simplify_engine.text.sentences import split_sentences

PDF = write_pdf([[Text("Wij bellen u.", 70, 200)]])
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(1024, b"\0")


def package(*names):
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, "x")
    return data.getvalue()


DOCX = package("[Content_Types].xml", "word/document.xml")


def test_the_suffix_may_be_in_any_case():
    assert read(File("BRIEF.v2.PDF", PDF)).blocks[0].text == "Wij bellen u."


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("brief.xyz", b"tekst", "dit soort bestand"),
        ("brief", b"tekst", "dit soort bestand"),
        ("brief.txt", b"", "leeg"),
        ("brief.txt", b"a" * (limits.MAX_TEXT_BYTES + 1), "te groot"),
        ("brief.docx", PDF, "een .pdf-bestand"),
        ("brief.pdf", DOCX, "een .docx-bestand"),
        ("brief.txt", b"{\\rtf1 Hallo}", "een .rtf-bestand"),
        ("brief.pdf", b"<!DOCTYPE html><p>Log in", "een .html-bestand"),
        ("brief.pdf", b"\x89PNG\r\n", "een .png-bestand"),
        ("brief.docx", package("[Content_Types].xml", "xl/workbook.xml"), "een .xlsx-bestand"),
        ("brief.docx", package("a.txt"), "een .zip-bestand"),
        ("brief.docx", b"Gewone tekst", "geen .docx-bestand"),
        ("brief.docx", OLE + "EncryptedPackage".encode("utf-16-le"), "wachtwoord"),
        ("brief.doc", OLE + b"\xec\xa5".ljust(11, b"\0") + b"\x01".ljust(600, b"\0"), "wachtwoord"),
        ("brief.docx", DOCX[:-30], "niet compleet"),
        ("brief.pdf", PDF[:-40], "niet compleet"),
        ("brief.rtf", b"{\\rtf1 Wij bel", "niet compleet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_at_once_with_the_cause(name, data, cause):
    with pytest.raises(BadInput, match=cause):
        screen(File(name, data))


@pytest.mark.parametrize("file", [File("a.txt", b" \r\n"), File("a.html", b"<p> </p>"), File("a.pdf", write_pdf([[]]))])
def test_a_file_without_text_is_refused(file):
    with pytest.raises(BadInput, match="geen leesbare tekst"):
        read(file)


def test_without_libreoffice_an_old_file_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Unavailable, match="libreoffice-writer"):
        read(File("brief.rtf", b"{\\rtf1 Wij bellen u.}"))


def comparable(text):
    return " ".join(unicodedata.normalize("NFKC", text).replace("\u00ad", "").replace("‐", "-").split())


def share_whole(folder, skip=lambda name, case: False):
    """The share of the expected sentences that come out exactly once. Fails on furniture in the body."""
    outcomes = []
    for name, case in json.loads((folder / "expected.json").read_text()).items():
        if skip(name, case):
            continue
        body = [b.text for b in read(File(name, (folder / name).read_bytes())).blocks if b.kind != Kind.FURNITURE]
        sentences = [comparable(span.of(text)) for text in body for span in split_sentences(text)]
        assert [text for text in case["absent"] if text in " ".join(sentences)] == [], name
        outcomes += [sentences.count(comparable(sentence)) == 1 for sentence in case["sentences"]]
    return sum(outcomes) / len(outcomes)


def test_every_sentence_of_the_shared_files_comes_out_once(shared):
    old = () if libreoffice.program() else (".doc", ".rtf")
    assert share_whole(shared / "cases/files", lambda name, case: name.endswith(old)) == 1


def test_at_least_95_percent_of_the_sentences_in_published_letters_come_out_whole(shared):
    from simplify_engine.formats.pdf import ocr

    assert share_whole(shared / "data/letters", lambda name, case: case.get("scan") and not ocr.is_installed()) >= 0.95
