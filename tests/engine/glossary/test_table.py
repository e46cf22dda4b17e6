from io import BytesIO

import pytest
from openpyxl import load_workbook

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.glossary.table import as_csv, as_workbook, checked, read_glossary
from simplify_engine.knowledge import Term

TERMS = [Term("cliënt", "de klant"), Term("stadspas"), Term("zienswijze", "", "Uw mening; vooraf, op papier.")]


def read(text, encoding="utf-8"):
    return read_glossary(File("lijst.csv", text.encode(encoding)))


@pytest.mark.parametrize(("write", "name"), [(as_csv, "a.csv"), (as_workbook, "a.xlsx")])
def test_an_export_reads_back_the_same(write, name):
    terms = [*TERMS, Term("=SOM(A:A)", "@home", "+_x0041_")]
    assert read_glossary(File(name, write(terms))) == terms


def test_no_cell_is_a_formula():
    terms = [Term("=SOM(A1)", "-x")]
    assert "'=SOM(A1);'-x" in as_csv(terms).decode()
    assert load_workbook(BytesIO(as_workbook(terms))).active["A2"].data_type == "s"


def test_a_list_as_a_colleague_typed_it_gives_the_same_terms():
    text = 'Onze lijst\n\nTOELICHTING;Moeilijk woord;Alternatief\n; cliënt ;de  klant\n;;\nn.v.t.;stadspas;-\n"Uw mening; vooraf, op papier.";zienswijze;Zienswijze\n;Cliënt;de klant\n'  # noqa: E501
    assert read(text, "cp1252") == TERMS


def test_a_letter_and_its_accent_are_stored_as_one_character():
    assert checked("clie\u0308nt").word == "cliënt"


def test_a_list_of_legal_terms_needs_no_preferred_words():
    assert read("Term,Betekenis\nleges,Geld voor een dienst.\n") == [Term("leges", "", "Geld voor een dienst.")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Woord;Nieuw;Uitleg\nthans;nu;\n", "Liever"),
        ("Woord;Liever\nthans;nu\n;straks\n", "Regel 3"),
        ("Woord;Liever\nde pas;kaart\nPas;bewijs\n", "2 en 3"),
        ("Woord;Liever\n6 weken;2 maanden\n", "Regel 2"),
        (f"Woord;Liever\n{'a' * 101};b\n", "100"),
    ],
)
def test_a_list_that_cannot_be_used_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)
