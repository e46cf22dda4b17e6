"""Finding the nouns, adjectives and phrases of the lexicon by their spelling."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.lexicon.clauses import is_nominalised
from simplify_engine.lexicon.entries import Entry, entries
from simplify_engine.lexicon.matches import WordMatch
from simplify_engine.lexicon.prepositions import PRONOUNS, after_pronoun
from simplify_engine.lexicon.wordings import Adjective, Noun, Phrase
from simplify_engine.text.phrases import folded

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_FIRST_WORD = re.compile(r"\w*")


class _Spelling(NamedTuple):
    text: str | None
    marked: bool = False
    pronoun: str = ""


def _spellings(entry: Entry) -> Iterator[_Spelling]:
    match entry.hard:
        case Noun() as noun:
            for plural, ending in ((False, True), (False, not noun.neuter), (True, True)):
                yield _Spelling(noun.form(plural=plural, ending=ending), plural)
        case Adjective(label, inflected):
            yield from (_Spelling(label), _Spelling(inflected, marked=True))
        case Phrase(label):
            yield _Spelling(label)
            start, _space, last = label.rpartition(" ")
            if start and (joining := after_pronoun(last)):
                yield from (_Spelling(f"{start} {pronoun}{joining}", pronoun=pronoun) for pronoun in PRONOUNS)


def _first_word(text: str) -> str:
    return _FIRST_WORD.findall(text)[0] or text


@cache
def _index() -> dict[str, list[tuple[str, _Spelling, Entry]]]:
    index = defaultdict(list)
    for entry in entries():
        for spelling in dict.fromkeys(_spellings(entry)):
            if spelling.text:
                text = spelling.text.lower()
                index[_first_word(text)].append((text, spelling, entry))
    return dict(index)


def find_words(doc: Doc) -> Iterator[WordMatch]:
    """Whatever their conditions, and with overlaps."""
    text = folded(doc.text)
    for token in doc:
        for spelled, spelling, entry in _index().get(_first_word(token.lower_), ()):
            words = doc.char_span(token.idx, token.idx + len(spelled)) if text.startswith(spelled, token.idx) else None
            if words is not None and (len(words) > 1 or fits_word_class(entry, token)):
                yield WordMatch(entry, tuple(words), spelling.marked, spelling.pronoun)


def fits_word_class(entry: Entry, word: Token) -> bool:
    """Tells "de gronden" from "wij gronden". The tagger guesses at rare words, so their neighbours count too."""
    before, after = word.doc[: word.i][-1:], word.doc[word.i + 1 :][:1]
    introduced = any(each.tag_.startswith(("LID", "VNW|bez", "VZ|init")) or "prenom" in each.tag_ for each in before)
    ends_phrase = before.text != "te" and not any(each.pos_ == "NOUN" or "prenom" in each.tag_ for each in after)
    if isinstance(entry.hard, Noun):
        return word.pos_ == "NOUN" or is_nominalised(word) or (introduced and ends_phrase)
    if isinstance(entry.hard, Adjective):
        is_noun = word.pos_ in ("NOUN", "PROPN") and introduced and ends_phrase
        return not is_noun and not word.tag_.startswith(("WW|pv", "WW|inf"))
    return True
