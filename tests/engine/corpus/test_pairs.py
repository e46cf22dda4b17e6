import csv
import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from simplify_engine.corpus import spreadsheet
from simplify_engine.corpus.pairs import read_entries, read_pairs
from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.knowledge import VerifiedPair

PAIRS = [
    VerifiedPair("De leges bedragen € 12,50; u ontvangt één nota.", "U betaalt € 12,50. U krijgt één rekening."),
    VerifiedPair('Vermeld "spoed" op de envelop, indien nodig.', 'Zet "spoed" op de envelop als dat nodig is.'),
]
ROWS = [[pair.source, pair.simple] for pair in PAIRS]
HEADER = ["Complex", "Simple"]


def table(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def read(data, name="paren.csv", **options):
    return read_pairs(File(name, data.encode() if isinstance(data, str) else data), **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_any_separator_and_encoding_that_excel_saves_gives_the_same_pairs(separator, encoding):
    assert read(table([HEADER, *ROWS], separator).encode(encoding)) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\n" + table([HEADER, *ROWS], ";"),
        'Paren van "team Noord, 2026\n\n' + table([HEADER, *ROWS], ";"),
        table([[], HEADER, ["", ""], ROWS[0], [], ROWS[1], [" ", ""]]),
        table([HEADER, ROWS[0], HEADER, ROWS[1]]),
        table([HEADER, *ROWS], quoting=csv.QUOTE_ALL, lineterminator="\r"),
        table([[" ORIGINEEL ", "eenvoudig"], *ROWS]),
        table([["source", "simple"], *ROWS]),
        table([["Simple", "Source", "Complex"], *([simple, "archief", source] for source, simple in ROWS)]),
        table([["Nr, volgorde", *HEADER], *(["1", *row] for row in ROWS)]),
        table([HEADER, ["xxx", "xxx"], *ROWS]),
        table([HEADER, *([source.replace(" ", "\n", 1), simple] for source, simple in ROWS)]),
    ],
)
def test_the_layout_around_the_pairs_does_not_matter(text):
    assert read(text) == PAIRS


def test_a_workbook_is_read_from_the_sheet_that_has_the_header():
    data = workbook([["Uitleg"]], [["Onze paren"], [], HEADER, [*ROWS[0], None, "nakijken"], [], ROWS[1]])
    assert read(data, "paren.xlsx") == PAIRS


def test_json_lines_are_read():
    lines = [json.dumps({"id": 1, "source": source, "simple": simple}) for source, simple in ROWS]
    assert read("\n\n".join(lines), "paren.jsonl") == PAIRS


def test_pairs_can_be_chosen_and_grouped_by_document():
    data = workbook([["Document ID", *HEADER], [2, *ROWS[0]], [4, *ROWS[1]]])
    assert read(data, "paren.xlsx", documents=["4"]) == PAIRS[1:]
    entries = read_entries(File("paren.xlsx", data))
    assert [(entry.document, entry.pair) for entry in entries] == [("2", PAIRS[0]), ("4", PAIRS[1])]
    with pytest.raises(BadInput, match="Document ID 6"):
        read(data, "paren.xlsx", documents=["4", "6"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "Complex, Simple"),
        ("Zin,Uitleg\na,b", "Complex, Simple"),
        ("Complex,Simple,simple\na,b,c", "Twee kolommen heten Simple"),
        ('Complex,Simple\n"a\nb",c\nJa, graag,Ja', "Regel 4 heeft meer cellen"),
        ('Titel\nComplex,Simple\na,b\n"c,d\ne,f', "regel 4 staat een aanhalingsteken"),
        ("Complex;Simple\na;b\nc;", "regel 3 staat niets in de kolom Simple"),
        ('{"source": "a", "simple": "b"}\n{"source": ', "Regel 2 is geen JSON-object"),
        ('{"source": ["a"], "simple": "b"}', "Regel 1 moet een tekst hebben"),
        (b"PK\x03\x04 afgebroken", "werkmap is niet te lezen"),
        (b"\xd0\xcf\x11\xe0 oud", "werkmap is niet te lezen"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(data, message):
    with pytest.raises(BadInput, match=message):
        read(data)


def test_an_archive_that_is_no_workbook_is_refused():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("brief.txt", "Geachte heer")
    with pytest.raises(BadInput, match="werkmap"):
        read(data.getvalue(), "paren.xlsx")


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_WORKBOOK_BYTES", "MAX_ROWS"])
def test_a_table_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(spreadsheet, limit, 1)
    with pytest.raises(BadInput, match="Verdeel de tabel"):
        read(workbook([HEADER, *ROWS]), "paren.xlsx")


cells = st.text("ab ,;\t\"'\n", min_size=1).map(lambda text: f"{text}.")


@given(st.lists(st.tuples(cells, cells), min_size=1), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_wrote_is_read_back(rows, separator):
    expected = [VerifiedPair(*(" ".join(cell.split()) for cell in row)) for row in rows]
    assert read(table([HEADER, *rows], separator)) == expected


def test_amsterdams_published_file_loads_without_its_withheld_row(shared):
    assert len(read((shared / "data/municipal/pairs.csv").read_bytes())) == 662


def test_what_exports_leave_behind_is_cleaned_up():
    assert read("Document ID;Complex;Simple\n12.0;a\x00;b", documents=["12"]) == [VerifiedPair("a", "b")]
