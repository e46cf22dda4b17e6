"""Finding personal data: the one finder behind masking and anonymising."""

import re
from collections.abc import Collection, Iterable, Sequence

from simplify_engine.formats.blocks import Block
from simplify_engine.text.parsing import Lang, parse_all
from simplify_engine.text.personal.cues import cue
from simplify_engine.text.personal.datum import Personal, PersonalKind
from simplify_engine.text.personal.identifiers import find_identifiers
from simplify_engine.text.personal.labels import labelled_details
from simplify_engine.text.personal.organisations import find_organisations
from simplify_engine.text.personal.people import People
from simplify_engine.text.personal.recurring import Known, known_from
from simplify_engine.text.personal.vocabulary import vocabulary
from simplify_engine.text.phrases import blanked, plain
from simplify_engine.text.spans import Span

__all__ = ["Personal", "PersonalKind", "find_personal", "private_details"]

_TAG = re.compile(r"\[(?:[A-Z]+_\d+|NAME|ORGANIZATION|ADDRESS|NUMBER)\]")
_BEFORE_AN_AMOUNT = re.compile(r"(?<=\d) (?=€ ?\d)")
"""In a row of a table, the number before a euro sign is not the amount."""
# To the finder of facts anything in brackets is a merge field, but a name or an e-mail address may stand there too.
# Accents typed as marks of their own, and soft hyphens, would cut a name in two.
_READABLE = str.maketrans("[{<«]}>»", "(((())))") | dict.fromkeys([0xAD, *range(0x300, 0x370)], "e")


def find_personal(texts: Sequence[str], lang: Lang = "nl", private: Collection[str] = ()) -> list[list[Personal]]:
    """For each text of one letter its personal data, in text order and without overlap.

    What is found in one text is found in all. So are the strings in `private`, and the names and streets in them.
    """
    readable = [_readable(text) for text in texts]
    mentions_birth = any(cue(r"(?<!\w)<birth>(?!\w)").search(text) for text in readable)
    found = []
    for text, doc in zip(readable, parse_all(texts, lang), strict=True):
        identifiers, harmless = find_identifiers(text, lang, letter_mentions_birth=mentions_birth)
        rest = blanked(text, [*harmless, *(each.span for each in identifiers if each.kind is not PersonalKind.PLACE)])
        names = [*find_organisations(rest, vocabulary(lang)), *People(doc, rest, vocabulary(lang)).find()]
        found.append(_merged([*identifiers, *names]))
    data = [(each.kind, each.span.of(text)) for text, own in zip(readable, found, strict=True) for each in own]
    here, elsewhere = Known(data, lang), known_from(map(_readable, private), lang)
    return [_merged([*here.find(text), *own, *elsewhere.find(text)]) for text, own in zip(readable, found, strict=True)]


def private_details(blocks: Sequence[Block], lang: Lang = "nl") -> list[str]:
    """The personal data of a whole letter, to pass as `private` with any part of it."""
    lines = [line for block in blocks for line in ([block.text] if block.kind.is_prose else block.text.splitlines())]
    found = zip(lines, find_personal(lines, lang), strict=True)
    details = [each.span.of(line) for line, own in found for each in own]
    return list(dict.fromkeys([*details, *labelled_details(blocks)]))


def _readable(text: str) -> str:
    """Every character keeps its place, and so does every line break."""
    text = _BEFORE_AN_AMOUNT.sub(";", "\n".join(map(plain, text.split("\n"))))
    return blanked(text, (Span(*tag.span()) for tag in _TAG.finditer(text))).translate(_READABLE)


def _merged(found: Iterable[Personal]) -> list[Personal]:
    """Data that overlap become one, of the kind of the longest that starts first. Among equals the first one found."""
    merged: list[Personal] = []
    for each in sorted(found, key=lambda each: (each.span.start, -each.span.end)):
        if merged and each.span.start < merged[-1].span.end:
            kind, (start, end) = merged.pop()
            merged.append(Personal(kind, Span(start, max(end, each.span.end))))
        else:
            merged.append(each)
    return merged
