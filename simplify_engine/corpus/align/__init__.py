"""Linking the sentences of a letter to those of its plain version, through splits, merges and moves."""

from collections.abc import Sequence
from typing import Literal

from simplify_engine.corpus.align.lines import Line, Link, Part, completed, indexes_of, lines_of, text_of
from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

__all__ = ["Line", "Link", "Method", "Part", "align", "completed", "lines_of", "text_of"]

Method = Literal["embeddings", "tfidf"]

MAX_SENTENCES = 2500
"""In each letter, since every sentence is compared with every other."""


def align(source: Sequence[Line], simple: Sequence[Line], method: Method = "embeddings") -> list[Link]:
    """Every sentence is in exactly one link. The links are in the order of the original."""
    if max(len(source), len(simple)) > MAX_SENTENCES:
        message = _("A letter with more than {limit} sentences cannot be aligned. Split both letters into parts.")
        raise BadInput(message.format(limit=MAX_SENTENCES))
    pairs: list[Link] = []
    if source and simple:
        pairs = _by_tfidf(source, simple) if method == "tfidf" else _by_embeddings(source, simple)
    return completed(pairs, len(source), len(simple))


def _by_tfidf(source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    from simplify_engine.corpus.align import amsterdam

    return amsterdam.cleaned(amsterdam.link(source, simple), source, simple)


def _by_embeddings(source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    from simplify_engine.corpus.align import frame, meaning

    old, new = indexes_of(source, Part.BODY), indexes_of(simple, Part.BODY)
    found = meaning.link([source[index] for index in old], [simple[index] for index in new]) if old and new else []
    body = [
        Link(tuple(old[index] for index in link.source), tuple(new[index] for index in link.simple), link.certainty)
        for link in found
    ]
    return [*body, *frame.link(body, source, simple)]
