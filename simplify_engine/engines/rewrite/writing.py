"""From a parsed sentence to passages and back, minding capitals and names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from simplify_engine.engines.rewrite.passage import Passage, Setting
from simplify_engine.text.names import find_names
from simplify_engine.text.spans import Span
from simplify_engine.text.tagged import Word, stretches, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc


def passages_of(doc: Doc, setting: Setting) -> Iterator[Passage]:
    words = _with_whole_names(doc)
    bullets = [words[:1]] if len(words) > 1 and _is_bullet(*words[:2]) else []
    for first, *rest in (*bullets, *stretches(words[len(bullets) :])):
        is_name = first.tagged("N|eigen", "SPEC") or first.text[1:] != first.text[1:].lower()
        yield Passage([first if is_name else replace(first, text=first.lower), *rest], setting, first.text[0].isupper())


def divided(passage: Passage, words: Sequence[Word]) -> list[Passage]:
    """What a rule made of a passage, sentence by sentence."""
    first, *others = stretches(words)
    return [passage.with_words(first), *(Passage(other, passage.setting) for other in others)]


def written(passages: Sequence[Passage]) -> list[Word]:
    """Their words, with the capitals back."""
    words = []
    for passage in passages:
        first, *rest = passage.words
        words += [replace(first, text=_capitalised(first.text)) if passage.capital else first, *rest]
    return words


def _is_bullet(first: Word, second: Word) -> bool:
    """Also the "B." of "B. U verhuist", unlike that of "B. Smit"."""
    is_letter = len(first.text) == 2 and first.text[1] in ".)" and second.tagged("VNW", "LID", "VG")
    return is_letter or first.text in ("•", "-", "–")


def _capitalised(text: str) -> str:
    if text[1:] != text[1:].lower():
        return text
    letters = 2 if text.startswith("ij") else 1
    return text[:letters].upper() + text[letters:]


def _with_whole_names(doc: Doc) -> list[Word]:
    """A name of several words is one word here, so that no rule finds a verb or a conjunction in it."""
    words = words_of(doc)
    for name in find_names(doc):
        inside = [index for index, word in enumerate(words) if word.span and word.span.overlaps(name.span)]
        while inside and (words[inside[-1]].verb or words[inside[-1]].is_mark):
            inside.pop()
        parts = [words[index] for index in inside]
        if not parts or not parts[0].span or not parts[-1].span or not parts[0].text[0].isupper():
            continue
        span = Span(parts[0].span.start, parts[-1].span.end)
        root = next((word for word in parts if word.head is None or not span.start <= word.head < span.end), parts[0])
        words[inside[0] : inside[-1] + 1] = [
            Word(span.of(doc.text), "SPEC|deeleigen", None, root.role, span, root.head, parts[0].gap)
        ]
    return words
