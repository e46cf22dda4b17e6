import csv
import json
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from openpyxl import load_workbook

from simplify_engine.corpus.export import Record, export, split
from simplify_engine.corpus.pairs import one_line, read_entries
from simplify_engine.errors import BadInput

PIECES = [*"=+-@＝'\";,\t\r\n a1é€<&\x00\u2028\uffff", "_x0041_", "_x005F_", "#N/A", "1,50", "TRUE", "SOM(A1)"]
texts = (st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=20)).map(one_line).filter(bool)
pairs = st.lists(st.tuples(texts, texts), min_size=1, max_size=6)


def records(pairs, document=1):
    return [Record(number, document, *pair, "review", "rewrite", True, False) for number, pair in enumerate(pairs, 1)]


@pytest.mark.parametrize("form", ["csv", "jsonl", "xlsx"])
@given(pairs)
def test_an_export_imports_to_the_same_pairs(form, pairs):
    entries = read_entries(export(records(pairs), form))
    assert [(entry.document, entry.pair.source, entry.pair.simple) for entry in entries] == [("1", *p) for p in pairs]


@pytest.mark.parametrize("separator", ",;")
@given(pairs)
def test_no_csv_cell_runs_as_a_formula_whichever_separator_opens_it(separator, pairs):
    rows = csv.reader(StringIO(export(records(pairs), "csv").data.decode(), newline=""), delimiter=separator)
    assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for row in rows for cell in row)


@given(pairs)
def test_every_text_in_a_workbook_is_a_text(pairs):
    sheet = load_workbook(BytesIO(export(records(pairs), "xlsx").data)).active
    assert {cell.data_type for row in sheet.iter_rows(min_col=2, max_col=4) for cell in row} == {"s"}


@given(pairs)
def test_tmx_and_parallel_text_hold_the_same_pairs(pairs):
    units = etree.fromstring(export(records(pairs), "tmx").data).iter("tu")
    assert [tuple(segment.text for segment in unit.iter("seg")) for unit in units] == pairs
    archive = ZipFile(BytesIO(export(records(pairs), "text").data))
    assert list(zip(*(archive.read(name).decode().splitlines() for name in archive.namelist()), strict=True)) == pairs


def test_the_csv_is_laid_out_like_amsterdams():
    assert (
        export(records([("Ja, graag.", "Ja.")]), "csv").data == b'Document ID,Complex,Simple\r\n1,"Ja, graag.",Ja.\r\n'
    )


def test_a_text_that_excel_would_cut_off_is_refused():
    with pytest.raises(BadInput, match="te lang"):
        export(records([("a" * 40_000, "b")]), "xlsx")


SENTENCES = [f"Wij sturen u {what}." for what in ("een brief", "een pas", "een nota", "een boek", "geld", "post")]
sides = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=2).map(" ".join)


@given(st.lists(st.tuples(st.integers(1, 12), sides, sides), min_size=1, max_size=15))
def test_no_letter_and_no_sentence_is_in_two_splits(rows):
    parts = split([record for document, *pair in rows for record in records([pair], document)]).values()
    for document in range(1, 13):
        assert sum(any(record.document == document for record in part) for part in parts) <= 1
    for sentence in SENTENCES:
        assert sum(any(sentence in record.source + record.simple for record in part) for part in parts) <= 1
    assert any(parts)


def letters(count):
    words = ["".join(chr(97 + int(digit)) for digit in str(number)) for number in range(count)]
    return [record for number, word in enumerate(words) for record in records([(f"{word}x", f"{word}y")], number)]


def test_a_standard_sentence_with_other_values_stays_in_training_alone():
    standard = [records([(f"Betaal € {number},50.", "BETAAL € [NUMBER]")], number)[0] for number in range(50)]
    parts = split(letters(50) + standard)
    assert [any("Betaal" in record.source for record in part) for part in parts.values()] == [True, False, False]
    assert all(parts.values())


def test_a_letter_stays_in_its_split_as_the_data_grows():
    small, large = split(letters(100)), split(letters(1000))
    assert all(set(small[name]) <= set(large[name]) for name in small)
    assert 70 < len(large["test"]) < 130


@pytest.mark.parametrize(("count", "names"), [(1, "train"), (2, "train test"), (3, "train validation test")])
def test_few_letters_fill_as_many_splits_as_they_can(count, names):
    archive = ZipFile(BytesIO(export(letters(count), "jsonl", in_splits=True).data))
    assert archive.namelist() == [f"{name}.jsonl" for name in names.split()]
    assert all(json.loads(archive.read(name)) for name in archive.namelist())
