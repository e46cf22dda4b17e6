from dataclasses import replace

import pytest

from simplify_engine.formats import odt
from simplify_engine.formats.blocks import Block, Kind
from tests.engine.formats.docx.wordfiles import unzipped
from tests.engine.formats.odt import writerfiles as writer
from tests.engine.formats.odt.writerfiles import find, items, p, part


def revealing_letter():
    author = "<office:change-info><dc:creator>Truus</dc:creator></office:change-info>"
    body = (
        f'<text:tracked-changes><text:changed-region text:id="a"><text:deletion>{author}{p("GEHEIM")}</text:deletion>'
        "</text:changed-region></text:tracked-changes>"
        + p('Een <text:change text:change-id="a"/>oud', writer.span("GEHEIM", "Stil"), " stuk")
        + p(f"Tekst<office:annotation><dc:creator>Truus</dc:creator>{p('GEHEIM')}</office:annotation>")
        + p('<text:hidden-text text:is-hidden="true" text:string-value="GEHEIM"/>')
        + p('<text:hidden-paragraph text:is-hidden="true"/>GEHEIM')
        + p("GEHEIM", style="Uitleg")
        + f'<text:section text:display="none">{p("GEHEIM")}</text:section>'
        + p('<draw:frame><draw:image xlink:href="Pictures/logo.png"/></draw:frame>')
    )
    setting = '<config:config-item config:name="PrinterName">Truus</config:config-item>'
    return writer.writer_file(
        body,
        common=writer.style("Stil", "text", 'text:display="none"')
        + writer.style("Uitleg", "paragraph", 'text:display="none"'),
        margins=f'<style:header-first style:display="false">{p("GEHEIM")}</style:header-first>',
        extra={
            "meta.xml": part("office:document-meta", "<office:meta><dc:creator>Truus</dc:creator></office:meta>"),
            "settings.xml": part("office:document-settings", setting),
            "Pictures/logo.png": "logo",
            **dict.fromkeys(["Thumbnails/thumbnail.png", "Versions/Version1", "Pictures/GEHEIM.png"], "GEHEIM"),
        },
    )


@pytest.mark.parametrize("tracked", [False, True])
def test_no_comment_hidden_text_deletion_or_name_is_read_or_left_in_any_part(tracked):
    first, second = odt.read(original := revealing_letter()).blocks

    parts = unzipped(odt.write(original, [replace(first, text="Een nieuw stuk"), second], tracked=tracked))

    assert (first.text, second.text) == ("Een oud stuk", "Tekst")
    assert [name for name, data in parts.items() if b"Truus" in data or b"GEHEIM" in data] == []
    assert "Pictures/logo.png" in parts


def test_the_media_type_comes_first_and_uncompressed():
    original = writer.writer_file(p("A"))

    assert odt.write(original, odt.read(original).blocks)[30:].startswith(b"mimetype" + writer.MEDIA_TYPE.encode())


def test_list_items_are_moved_and_dropped_as_items():
    original = writer.writer_file(items(p("A") + items(p("B")), p("C"), p("D")) + p("Slot"))
    a, b, c, d, end = odt.read(original).blocks

    result = odt.write(original, [d, a, replace(b, text=""), c, Block(Kind.PARAGRAPH, "Nieuw"), end])

    assert find(result, "//office:text/text:list/text:list-item/text:p/text()") == ["D", "A", "C"]
    assert len(find(result, "//text:list-item")) == 3
    assert find(result, "//office:text/text:p/text()") == ["Nieuw", "Slot"]


def test_a_heading_between_items_takes_no_number():
    original = writer.writer_file(items(p("A"), p("B")))
    a, b = odt.read(original).blocks

    found = odt.read(odt.write(original, [a, Block(Kind.HEADING, "Kop"), b])).blocks

    assert [(block.kind, block.marker) for block in found] == [
        (Kind.LIST_ITEM, "•"),
        (Kind.HEADING, ""),
        (Kind.LIST_ITEM, "•"),
    ]


def test_the_page_style_on_the_first_paragraph_is_neither_lost_nor_repeated():
    automatic = writer.style("P1", "paragraph", attributes='style:master-page-name="Briefpapier"')
    original = writer.writer_file(p("De eerste alinea.", style="P1") + p("Slot."), automatic=automatic)
    first, end = odt.read(original).blocks

    result = odt.write(original, [replace(first, text=""), end, Block(Kind.PARAGRAPH, "Nieuw.")])

    assert find(result, "//text:p/@text:style-name") == ["P1", "Standard", "P1_continued"]
    assert find(result, "//style:style[@style:master-page-name]/@style:name") == ["P1"]


def test_a_change_in_the_header_is_tracked_there():
    original = writer.writer_file(p("Tekst"), margins=f"<style:header>{p('Oud')}</style:header>")
    header, body = odt.read(original).blocks

    parts = unzipped(odt.write(original, [replace(header, text="Nieuw"), body], tracked=True))

    assert b"<dc:creator>Klaartaal" in parts["styles.xml"]
    assert b"tracked-changes" not in parts["content.xml"]


def test_a_property_stays_only_if_a_field_shows_it():
    properties = "<office:meta><dc:title>Getoond</dc:title><dc:subject>GEHEIM</dc:subject></office:meta>"
    body = p("<text:title>Getoond</text:title> <text:creator>A. Bos</text:creator>")
    original = writer.writer_file(body, extra={"meta.xml": part("office:document-meta", properties)})

    result = odt.write(original, odt.read(original).blocks)

    assert b"Getoond" in unzipped(result)["meta.xml"]
    assert b"GEHEIM" not in unzipped(result)["meta.xml"]
    assert find(result, "//text:creator/@text:fixed") == ["true"]
