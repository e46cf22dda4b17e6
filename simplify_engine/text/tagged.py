"""A parsed Dutch sentence as a list of words that can be moved about without losing their tags."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from simplify_engine.text import verbs
from simplify_engine.text.parsing import shared
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import Form

if TYPE_CHECKING:
    from spacy.tokens import Doc

# Whatever stands in brackets or quotation marks is one word, so that no rule reaches into it.
# So is ", dat wil zeggen", which only looks like a clause.
_WORD = re.compile(
    r"""(?<=,\s)d(?:at|it)\swil\szeggen|
    (?:\([^()]*\)|\[[^\[\]]*\]|\{+[^{}]*\}+|<+[^<>]*>+|«[^«»]*»|(?<!\w)[“„"][^“”"]*[”"]
    |(?<!\w)[‘'](?![st]\b)(?:[^‘’']|(?<=\w)[’'](?=\w))*[’']
    |[^\s,;:.?!]|[,;:.?!](?=[^\s,;:.?!])|\.(?=\s+[a-z\d€]|[,;:])|(?<=\b[A-Z])\.(?=\s))+|\S""",
    re.VERBOSE,
)
_ALWAYS_FINITE = re.compile(
    r"is|ben|bent|waren|wordt|werd|werden|heb|hebt|heeft|had|hadden|dient|diende|moet|moest|moesten|kunt|kan|kon"
    r"|konden|mag|mocht|mochten|zal|zult|zou|zouden|wilt|hoeft"
)
_AFTER_AN_ORDER = frozenset({"ons", "mij", "dan", "gerust", "uw", "de", "het", "een", "dit", "deze"})


class Verb(Enum):
    FINITE = auto()
    INFINITIVE = auto()
    PARTICIPLE = auto()


@dataclass(frozen=True, eq=False)
class Word:
    text: str
    tag: str = ""
    """The tagger's CGN tag, such as "N|soort|mv|basis"."""
    verb: Verb | None = None
    role: str = ""
    """Its dependency label."""
    span: Span | None = None
    """Where it stood in the parsed text. None for a word that a rule wrote."""
    head: int | None = None
    """Where the word that it depends on starts in the parsed text."""
    gap: str = " "
    """The white space before it."""

    @classmethod
    def pronoun(cls, text: str) -> Word:
        return cls(text, "VNW|pers", role="nsubj")

    @classmethod
    def adverb(cls, text: str) -> Word:
        return cls(text, "BW")

    @cached_property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def is_subject(self) -> bool:
        return self.role.startswith("nsubj")

    @property
    def is_mark(self) -> bool:
        return self.text in (",", ";", ":", ".", "?", "!", "-", "–", "—")

    def tagged(self, *starts: str) -> bool:
        return self.tag.startswith(starts)

    def can_be(self, verb: Verb) -> bool:
        """The tagger often confuses verb forms that are spelt alike: ontvangen, beslist."""
        if self.verb is None or self.verb is verb:
            return self.verb is verb
        spellings = _spellings(self.text)
        return verb in spellings or (verb is Verb.FINITE and Verb.INFINITIVE in spellings)

    def depends_on(self, other: Word) -> bool:
        return self.head is not None and other.span is not None and other.span.start <= self.head < other.span.end

    def becomes(self, text: str, verb: Verb | None = None) -> Word:
        return replace(self, text=text, verb=verb)


@shared
def words_of(doc: Doc) -> list[Word]:
    text, position = doc.text, 0
    words: list[Word] = []
    for match in _WORD.finditer(text):
        tokens = doc.char_span(*match.span(), alignment_mode="expand")
        assert tokens is not None
        token = tokens.root
        tag = "SPEC|aside" if match[0][0] == "(" and match[0][-1] == ")" else token.tag_
        if not match[0][0].isalnum() and not tag.startswith(("SPEC", "LET")):
            tag = "SPEC|symb"
        gap = text[position : match.start()] if words else " "
        words.append(Word(match[0], tag, _verb(match[0], tag), token.dep_, Span(*match.span()), token.head.idx, gap))
        position = match.end()
    edge = [Word("")]
    return _with_main_verb(list(map(_corrected, edge + words, words, words[1:] + edge)))


def _with_main_verb(words: list[Word]) -> list[Word]:
    """In a sentence without any finite verb, the tagger has taken "zijn" for "his"."""
    if any(word.verb is Verb.FINITE for word in words) or not words or words[-1].text != ".":
        return words
    for index, word in enumerate(words[1:], 1):
        if word.text == "zijn" and not word.verb and words[index - 1].tagged("N|", "SPEC", "BW"):
            return [*words[:index], replace(word, tag="WW|pv|tgw|mv", verb=Verb.FINITE), *words[index + 1 :]]
    return words


def _corrected(before: Word, word: Word, after: Word) -> Word:
    """Mistakes that the tagger keeps making in letters, and that the neighbours give away."""
    if word.verb and word.lower.endswith("n") and before.lower == "te":
        # In "de te nemen maatregelen" the verb serves as an adjective.
        return replace(word, verb=None if after.tagged("N|", "ADJ|prenom") else Verb.INFINITIVE)
    if (
        not before.text
        and after.lower in _AFTER_AN_ORDER
        and verbs.infinitive_of(word.text, Form.FIRST)
        and word.tagged("N|")
    ):
        return replace(word, tag="WW|pv|tgw|ev", verb=Verb.FINITE)
    if word.lower == "dat" and before.verb in (Verb.PARTICIPLE, Verb.INFINITIVE) and after.verb:
        return replace(word, tag="VG|onder", role="mark")
    if (before.lower, word.lower) == ("als", "volgt"):
        return replace(word, verb=None)
    if word.lower == "pas" and before.lower in ("de", "een", "uw", "deze", "nieuwe", "oude"):
        return replace(word, tag="N|soort|ev|basis|zijd|stan", verb=None)
    if word.verb and before.tagged("LID") and before.lower != "het":
        return replace(word, verb=None)
    return word


def _spellings(text: str) -> set[Verb]:
    kinds = {Form.PARTICIPLE: Verb.PARTICIPLE, Form.INFINITIVE: Verb.INFINITIVE}
    return {kinds.get(reading.form, Verb.FINITE) for reading in verbs.analyse(text)}


def _verb(text: str, tag: str) -> Verb | None:
    """The tagger's view, corrected where the word's spelling rules it out."""
    if _ALWAYS_FINITE.fullmatch(text.lower()):
        return Verb.FINITE
    if text in ("worden", "kunnen", "moeten", "zullen", "mogen") and not tag.startswith("WW"):
        return Verb.INFINITIVE
    if not tag.startswith("WW") or "nom" in tag or tag.startswith("WW|od") or not text.isalpha():
        return None
    tagged = Verb.FINITE if "|pv" in tag else Verb.PARTICIPLE if "|vd" in tag else Verb.INFINITIVE
    possible = _spellings(text)
    if len(possible) != 1 or (possible == {Verb.INFINITIVE} and tagged is Verb.FINITE):
        return tagged
    return possible.pop()


def stretches(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The words cut after each colon and each sentence's end, since no clause reaches across those."""
    start = 0
    for index, word in enumerate(words):
        last = index + 1 == len(words)
        if last or (word.text in (":", ".", "?", "!") and not words[index + 1].is_mark):
            yield list(words[start : index + 1])
            start = index + 1


def text_of(words: Sequence[Word]) -> str:
    return "".join(word.gap + word.text for word in words).strip()
