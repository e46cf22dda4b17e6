"""Parsing with spaCy. Within `shared_parses()`, engines and checks parse and analyse each distinct text once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, Literal, ParamSpec, TypeVar

from simplify_engine.models.catalogue import PARSERS

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc
    from threadpoolctl import ThreadpoolController

Lang = Literal["nl", "en"]

_Arguments = ParamSpec("_Arguments")
_Found = TypeVar("_Found")

_shared: ContextVar[dict[Hashable, Any]] = ContextVar("shared_parses")


@cache
def parser(lang: Lang = "nl") -> Language:
    import spacy
    from spacy.tokenizer import Tokenizer
    from spacy.util import registry
    from thinc.api import use_ops

    # The model brings its own rules for tokens. Setting up the language's first would be wasted.
    registry.tokenizers.register("klaartaal.empty", func=lambda: lambda nlp: Tokenizer(nlp.vocab))
    config = {"nlp": {"tokenizer": {"@tokenizers": "klaartaal.empty"}}}
    # NumPy multiplies matrices up to three times as fast as spaCy's own library does.
    with use_ops("numpy", use_blis=False):
        return spacy.load(PARSERS[lang].path(), exclude=["senter"], config=config)


@cache
def _numpys_threads() -> ThreadpoolController:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


@contextmanager
def shared_parses() -> Iterator[None]:
    """A scope rather than a cache, so that no letter's text outlives the work on it."""
    token = _shared.set(_shared.get({}))
    try:
        yield
    finally:
        _shared.reset(token)


def shared(find: Callable[_Arguments, list[_Found]]) -> Callable[_Arguments, list[_Found]]:
    """For what several engines and checks look for in one text or parse: within `shared_parses()` it is found once."""

    @wraps(find)
    def find_once(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> list[_Found]:
        known, key = _shared.get({}), (find, *arguments, *named.items())
        if key not in known:
            known[key] = find(*arguments, **named)
        return list(known[key])

    return find_once


def parse_all(texts: Sequence[str], lang: Lang = "nl") -> list[Doc]:
    """One parse a text, in one batch. The parses may be shared: do not change them."""
    known = _shared.get({})
    if missing := [text for text in dict.fromkeys(texts) if (lang, text) not in known]:
        # JSON can carry half a surrogate pair, on which spaCy fails. A question mark keeps the offsets right.
        docs = parser(lang).pipe((text.encode(errors="replace").decode() for text in missing), batch_size=64)
        with _numpys_threads().limit(limits=1):  # On matrices this small, more threads only wait for each other.
            known.update(zip([(lang, text) for text in missing], docs, strict=True))
    return [known[lang, text] for text in texts]


def parse(text: str, lang: Lang = "nl") -> Doc:
    return parse_all([text], lang)[0]
