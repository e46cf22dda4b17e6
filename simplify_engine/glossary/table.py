"""A glossary as a table: reading one as people save it, and writing one that reads back the same."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from io import BytesIO, StringIO
from unicodedata import normalize

from simplify_engine.corpus.pairs import one_line
from simplify_engine.corpus.spreadsheet import Column, Row, defused, read_rows
from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.glossary import notation
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import Term
from simplify_engine.text.facts import find_facts

MAX_TERMS = 20_000
LONGEST_WORD = 100
LONGEST_EXPLANATION = 500

_WORD = Column(
    "Woord", ("word", "term", "begrip", "moeilijk woord", "moeilijk", "complex", "niet", "vermijd", "source")
)
_PREFERRED = Column(
    "Liever",
    (
        *("preferred", "preferred word", "voorkeur", "voorkeurswoord", "voorkeursterm", "alternatief", "alternatieven"),
        *("makkelijk woord", "eenvoudig woord", "makkelijk", "eenvoudig", "simple", "wel", "vervang door", "synoniem"),
        *("vervanging", "beter", "gebruik", "replacement", "target"),
    ),
)
_EXPLANATION = Column(
    "Uitleg", ("explanation", "toelichting", "betekenis", "definitie", "omschrijving"), required=False
)
_COLUMNS = (_WORD, _PREFERRED, _EXPLANATION)
_NOTHING = re.compile(r"\W*|n\.?v\.?t\.?|n/a|#n/[ab]|(?:laten|laat) staan", re.IGNORECASE)


def checked(word: str, preferred: str = "", explanation: str = "") -> Term:
    """The term as it is stored. Raises BadInput if it cannot be used."""
    word, preferred, explanation = (normalize("NFC", one_line(cell)) for cell in (word, preferred, explanation))
    if not re.search(r"[^\W\d_]", word):
        raise BadInput(_("Fill in a word."))
    if max(len(word), len(preferred)) > LONGEST_WORD:
        raise BadInput(_("A word or phrase has at most {limit} characters.").format(limit=LONGEST_WORD))
    if len(explanation) > LONGEST_EXPLANATION:
        raise BadInput(_("An explanation has at most {limit} characters.").format(limit=LONGEST_EXPLANATION))
    if _NOTHING.fullmatch(preferred) or notation.key(preferred) == notation.key(word):
        preferred = ""
    if preferred and any(map(str.isdigit, word + preferred)) and _facts(word) != _facts(preferred):
        raise BadInput(_("A preferred word may not change a number, an amount or a date."))
    return Term(word, preferred, "" if _NOTHING.fullmatch(explanation) else explanation)


def _facts(text: str) -> set[object]:
    return {fact.value for fact in find_facts(text)}


def read_glossary(file: File) -> list[Term]:
    """In the file's order. A word may be listed twice, but not with two different entries."""
    rows = _read_rows(file)
    if len(rows) > MAX_TERMS:
        raise BadInput(_("A glossary has at most {limit} words.").format(limit=MAX_TERMS))
    found: dict[str, tuple[int, Term]] = {}
    for line, cells in rows:
        try:
            term = checked(*(cells[column.name] for column in _COLUMNS))
        except BadInput as error:
            raise BadInput(_("Line {line}: {problem}").format(line=line, problem=error)) from error
        first, earlier = found.setdefault(notation.key(term.word), (line, term))
        if (earlier.preferred, earlier.explanation) != (term.preferred, term.explanation):
            message = _("Lines {first} and {line} say different things about '{word}'. Keep one of them.")
            raise BadInput(message.format(first=first, line=line, word=term.word))
    return [term for _line, term in found.values()]


def _read_rows(file: File) -> list[Row]:
    """Only legal terms can do without a column of preferred words. Missing one would turn each entry round."""
    try:
        return read_rows(file, _COLUMNS)
    except BadInput:
        with suppress(BadInput):
            rows = read_rows(file, (_WORD, replace(_PREFERRED, required=False), _EXPLANATION))
            if rows and all(row.cells[_EXPLANATION.name] for row in rows):
                return rows
        raise


def _rows(terms: Sequence[Term]) -> list[list[str]]:
    return [[column.name for column in _COLUMNS], *([each.word, each.preferred, each.explanation] for each in terms)]


def as_csv(terms: Sequence[Term]) -> bytes:
    """With semicolons and a byte order mark, so that a Dutch Excel opens it in columns."""
    csv.writer(out := StringIO(), delimiter=";").writerows(map(defused, row) for row in _rows(terms))
    return out.getvalue().encode("utf-8-sig")


def as_workbook(terms: Sequence[Term]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Woordenlijst")
    sheet.freeze_panes = "A2"
    for column, width in zip("ABC", (30, 30, 80), strict=True):
        sheet.column_dimensions[column].width = width
    for row in _rows(terms):
        cells = [WriteOnlyCell(sheet, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)) for text in row]
        for cell in cells:
            cell.data_type = "s"  # Text, also if it starts as a formula does.
        sheet.append(cells)
    book.save(out := BytesIO())
    return out.getvalue()
