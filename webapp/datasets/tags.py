"""The tags in a pair: those that were found, with an admin's corrections laid over them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from simplify_engine.text.spans import Span, replace_spans

StoredTags = Sequence[Sequence[Sequence[Any]]]


class Tag(NamedTuple):
    span: Span
    label: str


def key(words: str) -> str:
    """Capitals and spacing do not count in a correction."""
    return " ".join(words.lower().split())


def occurrences(words: str, text: str) -> Iterator[Span]:
    pattern = r"\s+".join(map(re.escape, words.split()))
    return (Span(*match.span()) for match in re.finditer(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE))


def tags_in(text: str, stored: Sequence[Sequence[Any]], corrections: Mapping[str, str]) -> list[Tag]:
    """In text order. Tags that overlap become one, so that no half of either shows."""
    labels = {key(words): label for words, label in corrections.items()}
    found = [Tag(Span(start, end), labels.get(key(text[start:end]), label)) for start, end, label in stored]
    added = [Tag(span, label) for words, label in corrections.items() for span in occurrences(words, text)]
    tags: list[Tag] = []
    for tag in sorted((tag for tag in (*found, *added) if tag.label), key=lambda tag: (tag.span.start, -tag.span.end)):
        if tags and tags[-1].span.overlaps(tag.span):
            tags[-1] = tags[-1]._replace(span=Span(tags[-1].span.start, max(tags[-1].span.end, tag.span.end)))
        else:
            tags.append(tag)
    return tags


def anonymous(texts: Sequence[str], stored: StoredTags, corrections: Mapping[str, str]) -> list[str]:
    """Both sides of a pair as they are exported."""
    return [
        replace_spans(text, tags_in(text, own, corrections)) if own or corrections else text
        for text, own in zip(texts, stored, strict=True)
    ]
