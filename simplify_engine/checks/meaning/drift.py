"""A draft that is about something else, by the distance between sentence embeddings."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.meaning.reading import cue_pattern
from simplify_engine.checks.stems import holds, stems_in, synonyms
from simplify_engine.i18n import gettext as _
from simplify_engine.text.facts import find_facts
from simplify_engine.text.parsing import Lang, parser
from simplify_engine.text.phrases import folded
from simplify_engine.text.spans import Span, replace_spans

_LEAST_SIMILARITY = 0.2
_LEAST_SIMILARITY_OF_STRANGERS = 0.4
_RELATED_WORDS = 0.5
# One hard word and its plain synonym can lie far apart.
_FEWEST_NEW_WORDS = 3
_LONGEST_HEADING = 4


class _Doubt(NamedTuple):
    source: str
    draft: str
    least_similarity: float


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    doubts = [_doubt(pair) for pair in pairs]
    texts = list(dict.fromkeys(text for doubt in doubts if doubt for text in (doubt.source, doubt.draft)))
    if not texts:
        return [[] for _pair in pairs]

    from simplify_engine.models.embeddings import embed

    vectors = dict(zip(texts, embed(texts), strict=True))
    return [
        [_drifted(pair)] if doubt and vectors[doubt.source] @ vectors[doubt.draft] < doubt.least_similarity else []
        for pair, doubt in zip(pairs, doubts, strict=True)
    ]


def _doubt(pair: Pair) -> _Doubt | None:
    """What to compare, unless the draft's words already show that it is about the same thing."""
    if pair.source == pair.draft or not (pair.source.strip() and pair.draft.strip()) or _is_asking_heading(pair):
        return None
    source, draft = (_without_facts(text, pair.lang) for text in (pair.source, pair.draft))
    known = {stem for stem, _span in stems_in(folded(source), pair.lang)}
    known |= {other for stem in known for other in synonyms(pair.lang).get(stem, ())}
    words = list(stems_in(folded(draft), pair.lang))
    new = [folded(span.of(draft)) for stem, span in words if not holds(known, stem)]
    if (
        source != pair.source
        and draft != pair.draft
        and all(map(cue_pattern(pair.lang, "beside a fact").fullmatch, new))
    ):
        return None
    # The facts stay out, or an amount that both texts have would make them seem alike.
    if len(new) < len(words):
        return _Doubt(source, draft, _LEAST_SIMILARITY) if len(new) >= _FEWEST_NEW_WORDS else None
    is_related = _has_related_word(source, new, pair.lang)
    return _Doubt(source, draft, _LEAST_SIMILARITY if is_related else _LEAST_SIMILARITY_OF_STRANGERS)


def _has_related_word(source: str, new: list[str], lang: Lang) -> bool:
    vocabulary, lower = parser(lang).vocab, folded(source)
    old = [span.of(lower) for _stem, span in stems_in(lower, lang)]
    # Looking a word up by its key leaves no trace of the letter in the vocabulary.
    keys = (
        [key for key in map(vocabulary.strings.__getitem__, words) if key in vocabulary.vectors] for words in (old, new)
    )
    ours, theirs = ([vocabulary.vectors[key] for key in found] for found in keys)
    return any(a @ b >= _RELATED_WORDS * (a @ a * (b @ b)) ** 0.5 for a, b in product(ours, theirs))


def _is_asking_heading(pair: Pair) -> bool:
    """ "Motivering" lies far from "Waarom nemen wij dit besluit?", and yet that is how editors write it."""
    is_heading = len(pair.source.split()) <= _LONGEST_HEADING and not re.search(r"[.?!]", pair.source)
    return is_heading and pair.draft.endswith("?") and bool(cue_pattern(pair.lang, "party").search(folded(pair.draft)))


def _without_facts(text: str, lang: Lang) -> str:
    return replace_spans(text, [(fact.span, "") for fact in find_facts(text, lang)])


def _drifted(pair: Pair) -> Finding:
    message = _("The new text seems to be about something else than the original.")
    return Finding(
        "meaning", "drift", Severity.WARNING, message, (Span(0, len(pair.source)),), (Span(0, len(pair.draft)),)
    )
