"""The `when` column: in which sentences a row applies."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Token

Words = Sequence["Token"]


def _text(tokens: Iterable[Token]) -> str:
    return " ".join(token.lower_ for token in tokens)


def _dependents(words: Words, *relations: str) -> list[Token]:
    return [child for word in words for child in word.children if child.dep_ in relations and child not in words]


def _objects(words: Words) -> str:
    """What is acted on, also in a passive or a relative clause."""
    found = _dependents(words, "obj", "nsubj:pass")
    found += [word.head for word in words if word.dep_ in ("acl", "acl:relcl", "amod")]
    return _text(found)


def is_attributive(word: Token) -> bool:
    """Whether it stands before a noun that it describes."""
    while word.dep_ == "conj" and word.head.i < word.i:
        word = word.head
    return "prenom" in word.tag_ and word.dep_ in ("amod", "det", "nmod") and word.head.i > word.i


def _is_predicative(word: Token) -> bool:
    return not is_attributive(word) and (word.dep_ == "xcomp" or bool(_dependents([word], "cop")))


# For each condition with words: the text to search, and where in it the words must stand.
_SEARCHES: dict[str, tuple[Callable[[Words], str], str]] = {
    "before": (lambda words: _text(words[0].doc[words[-1].i + 1 :]), r"^(?:{})(?!\S)"),
    "after": (lambda words: _text(words[0].doc[: words[0].i]), r"(?<!\S)(?:{})$"),
    "with": (lambda words: _text(t for t in words[0].doc if t not in words), r"(?<!\S)(?:{})(?!\S)"),
    "head": (lambda words: _text(word.head for word in words if word.head not in words), r"(?<!\S)(?:{})(?!\S)"),
    "subject": (lambda words: _text(_dependents(words, "nsubj")), r"(?<!\S)(?:{})(?!\S)"),
    "object": (_objects, r"(?<!\S)(?:{})(?!\S)"),
    "pos": (lambda words: words[0].pos_.lower(), r"^(?:{})$"),
}

_FLAGS: dict[str, Callable[[Words], bool]] = {
    "first": lambda words: not any(token.is_alpha for token in words[0].doc[: words[0].i]),
    "attributive": lambda words: is_attributive(words[-1]),
    "predicative": lambda words: _is_predicative(words[-1]),
    "adverb": lambda words: not is_attributive(words[-1]) and not _is_predicative(words[-1]),
    "transitive": lambda words: bool(_dependents(words, "obj", "nsubj:pass", "aux:pass")),
    "passive": lambda words: bool(_dependents(words, "nsubj:pass", "aux:pass")),
    "clause": lambda words: bool(_dependents(words, "ccomp", "xcomp", "csubj")),
    "determined": lambda words: bool(_dependents(words, "det", "nmod:poss")),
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
