"""A draft that is about something else, by the distance between sentence embeddings."""

from collections.abc import Sequence

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.i18n import gettext as _
from simplify_engine.text.spans import Span

_LEAST_SIMILARITY = 0.3
# The embedding of a few words says too little: "Hoogachtend" lies far from "Met vriendelijke groet".
_FEWEST_WORDS = 5


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    texts = list(dict.fromkeys(text for pair in pairs if _is_comparable(pair) for text in (pair.source, pair.draft)))
    if not texts:
        return [[] for _pair in pairs]

    from simplify_engine.models.embeddings import embed

    vectors = dict(zip(texts, embed(texts), strict=True))
    return [
        [_drifted(pair)]
        if _is_comparable(pair) and vectors[pair.source] @ vectors[pair.draft] < _LEAST_SIMILARITY
        else []
        for pair in pairs
    ]


def _is_comparable(pair: Pair) -> bool:
    return pair.source != pair.draft and len(pair.source.split()) >= _FEWEST_WORDS and bool(pair.draft.strip())


def _drifted(pair: Pair) -> Finding:
    message = _("The new text seems to be about something else than the original.")
    return Finding(
        "meaning", "drift", Severity.WARNING, message, (Span(0, len(pair.source)),), (Span(0, len(pair.draft)),)
    )
