"""How much personal data is found, and how much else is hidden with it, in letters whose data is marked."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from simplify_engine.tables import DATA_DIR
from simplify_engine.text.parsing import shared_parses
from simplify_engine.text.personal import Personal, find_personal
from simplify_engine.text.personal.cues import cue
from simplify_engine.text.spans import Span

ROUNDS = sorted((DATA_DIR / "nl" / "personal" / "letters").glob("*.txt"))

_WORD = re.compile(r"[^\W_]+")


class Line(NamedTuple):
    text: str
    data: list[Span]


def read_letters(path: Path) -> list[list[Line]]:
    """Letters are set apart by an empty line, personal data stands in {braces}, and # starts a comment line."""
    text = re.sub(r"(?m)^#.*\n", "", path.read_text(encoding="utf-8"))
    return [[_line(marked) for marked in letter.splitlines()] for letter in text.strip().split("\n\n")]


def _line(marked: str) -> Line:
    marks = enumerate(re.finditer(r"\{.*?\}", marked))
    data = [Span(mark.start() - 2 * number, mark.end() - 2 * number - 2) for number, mark in marks]
    return Line(re.sub("[{}]", "", marked), data)


def benchmark(paths: Sequence[Path] = ROUNDS) -> list[dict[str, str | float]]:
    """For each file a row for whole letters, and one for each line alone, as a pair is when it serves as an example."""
    rows: list[dict[str, str | float]] = []
    for path in paths:
        letters = read_letters(path)
        with shared_parses():
            rows.append({"letters": path.stem, "unit": "letter", **_scores(letters)})
            rows.append(
                {"letters": path.stem, "unit": "line", **_scores([[line] for each in letters for line in each])}
            )
    return rows


def _scores(letters: list[list[Line]]) -> dict[str, float]:
    results = [
        each for letter in letters for each in zip(letter, find_personal([line.text for line in letter]), strict=True)
    ]
    data = sum(len(line.data) for line, _found in results)
    other_words = [
        _is_hidden(word, found)
        for line, found in results
        for word in _words(line.text, Span(0, len(line.text)))
        if not any(word.overlaps(datum) for datum in line.data)
    ]
    return {
        "data": data,
        "recall": 1 - sum(len(missed(line, found)) for line, found in results) / max(data, 1),
        "other_words_hidden": sum(other_words) / max(len(other_words), 1),
    }


def missed(line: Line, found: list[Personal]) -> list[str]:
    """The data of which any word shows, other than a particle such as "van"."""
    return [
        datum.of(line.text)
        for datum in line.data
        if not all(
            _is_hidden(word, found) or cue("(?i:<particle>)|t").fullmatch(word.of(line.text))
            for word in _words(line.text, datum)
        )
    ]


def _words(text: str, span: Span) -> Iterator[Span]:
    return (Span(*word.span()) for word in _WORD.finditer(text, *span))


def _is_hidden(word: Span, found: list[Personal]) -> bool:
    return any(each.span.start <= word.start and word.end <= each.span.end for each in found)
