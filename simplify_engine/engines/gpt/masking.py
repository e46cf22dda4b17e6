"""Placeholders for a letter's personal data, and the way back."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from simplify_engine.engines.base import Sentence
from simplify_engine.formats.blocks import Kind
from simplify_engine.text.parsing import Lang
from simplify_engine.text.personal import PersonalKind, find_personal
from simplify_engine.text.sentences import split_sentences
from simplify_engine.text.spans import replace_spans

CONTEXT_CHARS = 500
"""On either side, in whole sentences. Less than the pipeline gives, which may end halfway a name or a number."""

_LABELS = {
    PersonalKind.NAME: "NAAM",
    PersonalKind.ORGANISATION: "ORGANISATIE",
    PersonalKind.ADDRESS: "ADRES",
    PersonalKind.POSTCODE: "POSTCODE",
    PersonalKind.PLACE: "PLAATS",
    PersonalKind.EMAIL: "EMAIL",
    PersonalKind.LINK: "LINK",
    PersonalKind.PHONE: "TELEFOON",
    PersonalKind.IBAN: "REKENING",
    PersonalKind.CITIZEN_NUMBER: "BSN",
    PersonalKind.PLATE: "KENTEKEN",
    PersonalKind.NUMBER: "NUMMER",
    PersonalKind.BIRTH_DATE: "GEBOORTEDATUM",
}
_PLACEHOLDER = re.compile(r"\[[A-Z]+_\d+\]")
_LABEL = f"(?:{'|'.join(_LABELS.values())})"
_LOOKALIKE = re.compile(rf"\[[^\[\]]*\]|\b(?:{_LABEL} ?|(?i:{_LABEL})_)\d+")
_RETYPED = re.compile(
    rf"(?:\\?[\[{{<]){{1,2}} *((?i:{_LABEL}))[\\_ -]*(\d+) *(?:\\?[\]}}>]){{1,2}}"
    rf"|\b((?i:{_LABEL})(?=\\?_)|{_LABEL})[\\_ ]*(\d+)\b"
)
"""Without brackets or an underscore only in capitals: "nummer 1" is plain Dutch."""


@dataclass(frozen=True)
class Masked:
    """A sentence as it may be sent."""

    text: str
    kind: Kind
    paragraph: str


class Mask:
    """The same value gets the same placeholder throughout. Numbers run in text order, so that two letters from one
    template make the same requests and share their cached replies."""

    def __init__(self, sentences: Sequence[Sentence], wish: str, lang: Lang, private: Collection[str]) -> None:
        paragraphs = [_paragraph(sentence, lang) for sentence in sentences]
        texts = list(dict.fromkeys([*(text for paragraph in paragraphs for text in paragraph), wish]))
        self._own = {lookalike for text in texts for lookalike in _PLACEHOLDER.findall(text)}
        self._placeholders: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        masked = {
            text: replace_spans(text, [(each.span, self._placeholder(each.kind, each.span.of(text))) for each in found])
            for text, found in zip(texts, find_personal(texts, lang, private), strict=True)
        }
        self._values = {placeholder: value for value, placeholder in self._placeholders.items()}
        self.wish = masked[wish]
        self.sentences = [
            Masked(masked[sentence.text], sentence.kind, " ".join(masked[text] for text in paragraph))
            for sentence, paragraph in zip(sentences, paragraphs, strict=True)
        ]

    @property
    def values(self) -> Collection[str]:
        return self._placeholders.keys()

    def restore(self, draft: str) -> str:
        # A value that ends in a full stop, as "B.V." does, brings the sentence's own with it.
        def value(match: re.Match[str]) -> str:
            text = self._values.get(match[1], match[1])
            return text if text.endswith(".") else text + match[2]

        return re.sub(rf"({_PLACEHOLDER.pattern})(\.?)", value, draft)

    def _placeholder(self, kind: PersonalKind, value: str) -> str:
        while value not in self._placeholders:
            self._counts[kind] += 1
            if (placeholder := f"[{_LABELS[kind]}_{self._counts[kind]}]") not in self._own:
                self._placeholders[value] = placeholder
        return self._placeholders[value]


def placeholders(text: str) -> set[str]:
    """Also damaged ones, the examples' tags and the letter's own merge fields."""
    return set(_LOOKALIKE.findall(text))


def mended(draft: str, source: str) -> str:
    """With the source's placeholders as they were, where a model changed their case, spacing or brackets."""

    def placeholder(match: re.Match[str]) -> str:
        label, number = filter(None, match.groups())
        meant = f"[{label.upper()}_{number}]"
        # The letter may have brackets of its own around a datum, or words of its own that look like a placeholder.
        is_the_letters = match.group() in (source if meant in match.group() else _PLACEHOLDER.sub("", source))
        return meant if meant in source and not is_the_letters else match.group()

    return _RETYPED.sub(placeholder, draft)


def _paragraph(sentence: Sentence, lang: Lang) -> list[str]:
    before, after = sentence.before, sentence.after
    return [
        *(span.of(before) for span in split_sentences(before, lang) if len(before) - span.start <= CONTEXT_CHARS),
        sentence.text,
        *(span.of(after) for span in split_sentences(after, lang) if span.end <= CONTEXT_CHARS),
    ]
