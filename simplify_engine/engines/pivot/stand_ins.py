"""Facts, names and glossary words cross the stages as X1, X2, ... so that no model can garble them.

A label such as [NAAM_1] would do for a large language model, but a translator translates it.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from simplify_engine.text.facts import FactKind, find_facts
from simplify_engine.text.names import find_names
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import opens_sentence
from simplify_engine.text.spans import Span, replace_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc

STAND_IN = re.compile(r"X\d+")
DIGITS = re.compile(r"\w*\d(?:[\w.,:]*\w)?(?:,[-–=])?")

# Of these only the digits go. A model needs "weken" or "uur" to choose the words around them.
_READABLE = {
    *(FactKind.NUMBER, FactKind.ORDINAL, FactKind.AMOUNT, FactKind.PERCENTAGE, FactKind.DURATION),
    *(FactKind.MEASURE, FactKind.RATE, FactKind.TIME, FactKind.WEEKDAY),
}


def stand_in(number: int) -> str:
    return f"X{number}"


class StandIns:
    def __init__(self, doc: Doc, lang: Lang, glossary: Collection[str] = ()) -> None:
        source = doc.text
        spans = _joined([*_facts(source, lang), *(name.span for name in find_names(doc)), *_words(source, glossary)])
        values = dict.fromkeys(span.of(source) for span in spans)
        by_value = {value: stand_in(number) for number, value in enumerate(values, 1)}
        self._values = {code: value for value, code in by_value.items()}
        self.text = replace_spans(source, [(span, by_value[span.of(source)]) for span in spans])

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, STAND_IN.sub("", self.text)))

    def restore(self, draft: str) -> str:
        def value(match: re.Match[str]) -> str:
            text = self._values.get(match[1], match[1])
            if opens_sentence(draft, match.start()) and re.fullmatch(r"[a-z]+", text.split()[0]):
                text = text[0].upper() + text[1:]
            # A value that ends in a full stop, as "B.V." does, brings the sentence's own with it.
            return text if text.endswith(".") else text + match[2]

        return re.sub(rf"({STAND_IN.pattern})(\.?)", value, draft)


def _facts(text: str, lang: Lang) -> Iterator[Span]:
    yield from (Span(*match.span()) for match in DIGITS.finditer(text))
    yield from (fact.span for fact in find_facts(text, lang) if fact.kind not in _READABLE)


def _words(text: str, glossary: Collection[str]) -> Iterator[Span]:
    lowered = text.lower()
    for word in glossary:
        if word.strip() and word.lower() in lowered:
            for match in re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE):
                yield Span(*match.span())


def _joined(spans: Iterable[Span]) -> list[Span]:
    """Spans that overlap or touch become one."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and span.start <= joined[-1].end:
            joined[-1] = Span(joined[-1].start, max(span.end, joined[-1].end))
        else:
            joined.append(span)
    return joined
