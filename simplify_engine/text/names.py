"""Names of people, organisations, places and laws: rules where a letter's habits are sure, spaCy for the rest."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from simplify_engine.tables import read_table
from simplify_engine.text.parsing import shared
from simplify_engine.text.phrases import opens_sentence, plain
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


class NameKind(StrEnum):
    PERSON = "person"
    ORGANISATION = "organisation"
    PLACE = "place"
    LAW = "law"
    OTHER = "other"


@dataclass(frozen=True)
class Name:
    kind: NameKind
    span: Span
    """With initials and particles, without a title."""


_ENTITY_KINDS = {
    "PERSON": NameKind.PERSON,
    "ORG": NameKind.ORGANISATION,
    "LAW": NameKind.LAW,
    **dict.fromkeys(("GPE", "LOC", "FAC"), NameKind.PLACE),
    **dict.fromkeys(("EVENT", "PRODUCT", "WORK_OF_ART"), NameKind.OTHER),
}
# On the Zipf scale: once in a million words. A word that common needs more than a capital at the head of a sentence.
_COMMON = 3.0


@cache
def _words(lang: str) -> dict[str, str]:
    return {row["name"]: f"(?:{row['pattern']})" for row in read_table(f"{lang}/names.tsv")}


@cache
def _rules(lang: str) -> list[tuple[NameKind, re.Pattern[str]]]:
    words = _words(lang)
    word = rf"(?!{words['not a name']}\b(?! [A-Z])|{words['title']} )[A-ZÀ-ÞĞİŞ][^\W\d_]{{1,30}}"
    particles = rf"(?:(?i:{words['particle']})[ -]){{0,2}}"
    surname = rf"{particles}{word}(?:-{particles}{word}){{0,2}}"
    initials = r"(?:(?:[A-Z]|Th|Ph|Chr|IJ)\. ?){1,5}"
    # "van" after a surname more often brings in the employer, so only a first name may stand before a particle.
    full = rf"(?:{initials})?{surname}(?: {word}| (?!van (?:de|het) |te ){particles}{word})?"
    patterns = [
        (NameKind.PERSON, rf"(?:{words['title']} ){{1,3}}(?P<name>(?:{initials}{surname}|{full}))"),
        (NameKind.LAW, rf"(?P<name>{words['law']})"),
        (NameKind.ORGANISATION, rf"(?P<name>{words['organisation']})"),
        (NameKind.PERSON, rf"(?<![.&/-])(?<!& )(?<!bijlage )(?P<name>{initials}{surname})"),
    ]
    return [(kind, re.compile(rf"(?<!\w){pattern}(?!\w)")) for kind, pattern in patterns]


@shared
def find_names(doc: Doc) -> list[Name]:
    """The names in text order. They do not overlap."""
    text = plain(doc.text)
    taken = bytearray(len(text))
    no_name = "{title}|{not a name}".format_map(_words(doc.lang_))
    names = []
    for name in (*_by_rule(text, doc.lang_), *_entities(doc, text), *_capitalised(doc, text)):
        start, end = name.span
        if not any(taken[start:end]) and not re.fullmatch(no_name, name.span.of(text)):
            taken[start:end] = b"\1" * (end - start)
            names.append(name)
    return sorted(names, key=lambda name: name.span)


def _by_rule(text: str, lang: str) -> Iterator[Name]:
    for kind, pattern in _rules(lang):
        for match in pattern.finditer(text):
            yield Name(kind, Span(*match.span("name")))


def _entities(doc: Doc, text: str) -> Iterator[Name]:
    for entity in doc.ents:
        capitals = [token for token in entity if _has_capital_of_its_own(token, text)]
        if entity.label_ in _ENTITY_KINDS and capitals:
            first = entity[0] if entity[0].text[0].isupper() and entity[0].pos_ == "PROPN" else capitals[0]
            yield Name(_ENTITY_KINDS[entity.label_], Span(first.idx, capitals[-1].idx + len(capitals[-1])))


def _capitalised(doc: Doc, text: str) -> Iterator[Name]:
    """Runs of capitalised words in mid-sentence that nothing else explains."""
    if text.isupper():
        return
    run: list[Token] = []
    for token in (*doc, None):
        if token is not None and token.text[0].isupper() and len(token) > 2 and not opens_sentence(text, token.idx):
            if token.ent_type_ not in ("DATE", "NORP", "LANGUAGE") and not token.is_stop:
                run.append(token)
        elif run:
            yield Name(NameKind.OTHER, Span(run[0].idx, run[-1].idx + len(run[-1])))
            run = []


def _has_capital_of_its_own(token: Token, text: str) -> bool:
    from wordfreq import zipf_frequency

    if token.text.islower() or len(token) < 2 or not token.text[0].isalpha() or text.isupper():
        return False
    if not opens_sentence(text, token.idx) or not token.text.istitle():
        return True
    # "Jan komt" opens with a name, "Drink geen alcohol" does not.
    leads_on = all(
        word.pos_ in ("VERB", "AUX", "PROPN", "PUNCT", "ADP", "CCONJ") for word in token.doc[token.i + 1 : token.i + 2]
    )
    is_likely = (token.ent_type_ in ("PERSON", "GPE") and leads_on) or zipf_frequency(token.text, token.lang_) < _COMMON
    return token.pos_ == "PROPN" and is_likely
