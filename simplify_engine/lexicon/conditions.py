"""The `when` column: in which sentences a row applies."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING

from simplify_engine.lexicon.clauses import (
    clause_around,
    forms_of,
    is_finite,
    is_nominalised,
    is_passive,
    is_verb,
    subject,
)

if TYPE_CHECKING:
    from spacy.tokens import Token

Words = Sequence["Token"]

_LINKING_VERBS = ("zijn", "worden", "blijven", "blijken", "lijken", "vinden", "achten", "maken", "hebben", "noemen")
_ANYWHERE = r"(?<!\S)(?:{})(?!\S)"


def _text(tokens: Iterable[Token]) -> str:
    # The parser takes "u." and "pas." at the end of a sentence for abbreviations.
    return " ".join(token.lower_[:-1] + " ." if token.text in ("u.", "pas.") else token.lower_ for token in tokens)


def _dependents(words: Words, *relations: str) -> list[Token]:
    return [child for word in words for child in word.children if child.dep_ in relations and child not in words]


def _objects(words: Words) -> str:
    """What is acted on, also in a passive or a relative clause."""
    found = _dependents(words, "obj", "nsubj:pass")
    found += [word.head for word in words if word.dep_ in ("acl", "acl:relcl", "amod")]
    for word in filter(is_verb, words):
        # The parser often misses an object, but a noun without a preposition that is not the subject must be one.
        nouns = [word.doc[i] for i in clause_around(word) if word.doc[i].pos_ == "NOUN" and word.doc[i] not in words]
        governed = ("case", "mark", "nsubj")
        found += [
            noun
            for noun in nouns
            if all(each.dep_ not in governed for each in (noun, *noun.lefts)) and noun.dep_ != "conj"
        ]
    for word in words:
        if is_nominalised(word) and word.i + 2 < len(word.doc) and word.nbor().lower_ == "van":
            found.append(word.nbor().head)
        elif word.dep_ == "xcomp" and is_passive(word):
            found += _dependents([word.head], "nsubj", "nsubj:pass")
    return _text(found)


def is_attributive(word: Token) -> bool:
    """Whether it stands before a noun that it describes."""
    if 0 < word.i < len(word.doc) - 1 and word.nbor(-1).pos_ == "DET" and word.nbor().pos_ == "NOUN":
        return "prenom" in word.tag_ or word.nbor(-1).tag_.startswith("LID")
    while word.dep_ == "conj" and word.head.i < word.i:
        word = word.head
    return "prenom" in word.tag_ and word.dep_ in ("amod", "det", "nmod", "acl") and word.head.i > word.i


def _is_predicative(word: Token) -> bool:
    linked = word.dep_ == "xcomp" and word.head.lower_ in forms_of(*_LINKING_VERBS)
    return not is_attributive(word) and (linked or bool(_dependents([word], "cop")))


def _is_adverb(word: Token) -> bool:
    return word.dep_ in ("advmod", "xcomp", "obl") and "prenom" not in word.tag_ and not _is_predicative(word)


def _is_determined(words: Words) -> bool:
    before = words[0].doc[: words[0].i][-1:]
    return bool(_dependents(words, "det", "nmod:poss")) or before.text.lower() in ("het", "de", "ons", "uw")


def _opens_full_clause(word: Token) -> bool:
    """True of "indien u komt", not of "indien gewenst"."""
    rest = list(word.doc[word.i + 1 :])
    before_verb = list(takewhile(lambda token: not is_finite(token), rest))
    if not before_verb or before_verb == rest or rest[0].pos_ in ("PUNCT", "CCONJ") or is_verb(rest[0]):
        return False
    before_comma = takewhile(lambda token: token.text != ",", before_verb)
    return any(token.pos_ in ("NOUN", "PROPN", "PRON") or token.lower_ == "er" for token in before_comma)


def _is_relative_to_de_word(word: Token) -> bool:
    before = [token for token in word.doc[: word.i] if token.text != ","][-1:]
    follows_de_word = any(token.pos_ == "NOUN" and "ev|basis|onz" not in token.tag_ for token in before)
    return follows_de_word and word.dep_ != "det" and word.head.dep_ == "acl:relcl"


# For each condition with words: the text to search, and where in it the words must stand.
_SEARCHES: dict[str, tuple[Callable[[Words], str], str]] = {
    "before": (lambda words: _text(words[0].doc[words[-1].i + 1 :]), r"^(?:{})(?!\S)"),
    "after": (lambda words: _text(words[0].doc[: words[0].i]), r"(?<!\S)(?:{})$"),
    "with": (lambda words: _text(t for t in words[0].doc if t not in words), _ANYWHERE),
    "head": (lambda words: _text(word.head for word in words if word.head not in words), _ANYWHERE),
    "subject": (lambda words: _text(filter(None, map(subject, words))), _ANYWHERE),
    "auxiliary": (lambda words: _text(_dependents(words, "aux")), _ANYWHERE),
    "object": (_objects, _ANYWHERE),
    "next": (lambda words: " ".join(t.pos_.lower() for t in words[0].doc[words[-1].i + 1 :][:1]), _ANYWHERE),
    "previous": (lambda words: " ".join(t.pos_.lower() for t in words[0].doc[: words[0].i][-1:]), _ANYWHERE),
    "pos": (lambda words: words[0].pos_.lower(), _ANYWHERE),
}

_FLAGS: dict[str, Callable[[Words], bool]] = {
    "first": lambda words: not any(token.is_alpha for token in words[0].doc[: words[0].i]),
    "attributive": lambda words: is_attributive(words[-1]),
    "predicative": lambda words: _is_predicative(words[-1]),
    "adverb": lambda words: _is_adverb(words[-1]),
    "transitive": lambda words: bool(_dependents(words, "obj")) or any(map(is_passive, words)),
    "passive": lambda words: any(map(is_passive, words)),
    "clause": lambda words: bool(_dependents(words, "ccomp", "xcomp", "csubj")),
    "conjunction": lambda words: _opens_full_clause(words[-1]),
    "relative": lambda words: _is_relative_to_de_word(words[0]),
    "finite": lambda words: any(map(is_finite, words)),
    "participle": lambda words: any(word.tag_.startswith("WW|vd") for word in words),
    "determined": _is_determined,
    "modified": lambda words: bool(_dependents(words, "amod", "advmod")),
}


@dataclass(frozen=True)
class Condition:
    name: str
    pattern: re.Pattern[str] | None
    negated: bool

    @classmethod
    def read(cls, notation: str) -> Condition:
        name, colon, values = (part.strip() for part in notation.removeprefix("not ").partition(":"))
        if name not in (_SEARCHES if colon else _FLAGS):
            raise ValueError(f"unknown condition {notation!r}")
        pattern = None
        if colon:
            choices = "|".join(re.escape(value.strip().lower()) for value in values.split("|"))
            choices = choices.replace(r"\*", r"\S*").replace(r"\#", r"[\d€]\S*")
            pattern = re.compile(_SEARCHES[name][1].format(choices))
        return cls(name, pattern, notation.startswith("not "))

    def holds(self, words: Words) -> bool:
        """`words` are the tokens of the hard word or phrase, in the order of the sentence."""
        if self.pattern:
            return bool(self.pattern.search(_SEARCHES[self.name][0](words))) != self.negated
        return _FLAGS[self.name](words) != self.negated
