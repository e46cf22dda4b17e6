"""Parsing with spaCy. Within `shared_parses()`, engines and checks parse each distinct text once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, Literal

from simplify_engine.models.catalogue import PARSERS

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

Lang = Literal["nl", "en"]

_shared: ContextVar[dict[tuple[Lang, str], Doc]] = ContextVar("shared_parses")


@cache
def parser(lang: Lang = "nl") -> Language:
    import spacy

    return spacy.load(PARSERS[lang].path())


@contextmanager
def shared_parses() -> Iterator[None]:
    """A scope rather than a cache, so that no letter's text outlives the work on it."""
    token = _shared.set(_shared.get({}))
    try:
        yield
    finally:
        _shared.reset(token)


def parse_all(texts: Sequence[str], lang: Lang = "nl") -> list[Doc]:
    """One parse a text, in one batch. The parses may be shared: do not change them."""
    known = _shared.get({})
    if missing := [text for text in dict.fromkeys(texts) if (lang, text) not in known]:
        # JSON can carry half a surrogate pair, on which spaCy fails. A question mark keeps the offsets right.
        docs = parser(lang).pipe((text.encode(errors="replace").decode() for text in missing), batch_size=64)
        known.update(zip([(lang, text) for text in missing], docs, strict=True))
    return [known[lang, text] for text in texts]


def parse(text: str, lang: Lang = "nl") -> Doc:
    return parse_all([text], lang)[0]
