from dataclasses import replace

import pytest

from simplify_engine.formats import docx
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.docx.wordfiles import BY, p, run

HIDDEN = "<w:vanish/>"


def sent(original, tracked=False):
    blocks = [replace(block, text=block.text.replace("oud", "nieuw")) for block in docx.read(original).blocks]
    return word.unzipped(docx.write(original, blocks, tracked=tracked))


def revealing_letter():
    deleted = f'<w:hyperlink r:id="hyperlink"><w:del {BY}>{run("GEHEIM")}{word.note_mark(1)}</w:del></w:hyperlink>'
    comment = '<w:commentRangeStart w:id="1"/><w:commentRangeEnd w:id="1"/><w:r><w:commentReference w:id="1"/></w:r>'
    permission = '<w:permStart w:id="5" w:ed="Truus"/><w:permEnd w:id="5"/>'
    hidden_field = (
        word.field("QUOTE GEHEIM", "GEHEIM")
        .replace("<w:rPr></w:rPr>", "")
        .replace("<w:r>", f"<w:r><w:rPr>{HIDDEN}</w:rPr>")
    )
    change = f"<w:rPrChange {BY}><w:rPr/></w:rPrChange>"
    binding = '<w:dataBinding w:xpath="/zaak/nummer[1]" w:storeItemID="{AB}"/>'
    body = p(run("Een oud stuk", change), deleted, comment, permission, run("GEHEIM", HIDDEN), hidden_field)
    body += p(word.field('DOCPROPERTY "Ons kenmerk"', "K-1"), word.control("Z-1", binding))
    return word.word_file(
        body,
        header=p("Kop", run("GEHEIM", HIDDEN), f"<w:ins {BY}>{run('je')}</w:ins>"),
        footnotes=word.note(1, "GEHEIM"),
        comments=f"<w:comment {BY}>{p('GEHEIM')}</w:comment>",
        people='<w:person w:author="Truus"/>',
        glossaryDocument=p("GEHEIM"),
        styles=word.style("A", "A", f"<w:rPr>{change}</w:rPr>"),
        settings='<w:attachedTemplate r:id="attachedTemplate"/>'
        '<w:docVars><w:docVar w:name="a" w:val="Truus"/></w:docVars>',
        links=[("hyperlink", "https://example.org/GEHEIM"), ("customXml", "../customXml/item1.xml")],
        root_links=[
            ("core-properties", "docProps/core.xml"),
            ("extended-properties", "docProps/app.xml"),
            ("custom-properties", "docProps/custom.xml"),
            ("thumbnail", "docProps/thumbnail.jpeg"),
        ],
        extra={
            "docProps/core.xml": "<a><creator>Truus</creator><title>GEHEIM</title><created>2026-01-05</created></a>",
            "docProps/app.xml": "<a><Manager>Truus</Manager></a>",
            "docProps/custom.xml": '<a><property name="Door">Truus</property>'
            '<property name="Ons kenmerk">K-1</property></a>',
            "docProps/thumbnail.jpeg": "GEHEIM",
            "word/_rels/settings.xml.rels": word.relationships(("attachedTemplate", "file:///C:/Users/Truus/a.dotx")),
            "customXml/item1.xml": '<zaak door="Truus"><nummer>Z-1</nummer><notitie>GEHEIM</notitie></zaak>',
            "customXml/_rels/item1.xml.rels": word.relationships(("customXmlProps", "itemProps1.xml")),
            "customXml/itemProps1.xml": '<datastoreItem itemID="{ab}"/>',
            "word/vergeten.xml": "GEHEIM",
        },
    )


@pytest.mark.parametrize("tracked", [False, True])
def test_no_comment_hidden_text_deletion_or_name_is_left_in_any_part(tracked):
    parts = sent(revealing_letter(), tracked)

    assert [name for name, data in parts.items() if b"Truus" in data or b"GEHEIM" in data or b"comment" in data] == []


def test_what_fields_and_controls_show_stays():
    parts = sent(revealing_letter())

    assert b"K-1" in parts["docProps/custom.xml"]
    assert b"2026-01-05" in parts["docProps/core.xml"]
    assert b"<nummer>Z-1</nummer>" in parts["customXml/item1.xml"]
    assert b"dataBinding" in parts["word/document.xml"]


def test_a_field_or_control_that_shows_the_author_keeps_its_text():
    binding = '<w:dataBinding w:xpath="/creator" w:storeItemID="{6C3C8BC8-F283-45AE-878A-BAB7291924A1}"/>'

    document = sent(word.word_file(p(word.field("AUTHOR", "A. Bos"), word.control("A. Bos", binding))))[
        "word/document.xml"
    ]

    assert b"fldLock" in document
    assert b"dataBinding" not in document


def test_a_hidden_field_that_steers_the_merge_stays():
    steering = (
        word.field("SET Tarief 12", "12")
        .replace("<w:rPr></w:rPr>", "")
        .replace("<w:r>", f"<w:r><w:rPr>{HIDDEN}</w:rPr>")
    )

    assert b"SET Tarief" in sent(word.word_file(p("Tekst", steering)))["word/document.xml"]
