"""Advice on the style of a draft, also when it is the source unchanged. Only sentence length applies to English."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding, Pair
from simplify_engine.checks.style.abbreviations import abbreviations
from simplify_engine.checks.style.length import long_sentences
from simplify_engine.checks.style.negation import double_negations
from simplify_engine.checks.style.nominalisations import nominalisations
from simplify_engine.checks.style.passive import passives
from simplify_engine.checks.style.words import listed_words, lost_legal_terms, rare_words
from simplify_engine.lexicon import HardWord, find_hard_words
from simplify_engine.text.parsing import parse_all

if TYPE_CHECKING:
    from spacy.tokens import Doc

_PARSEABLE = re.compile("[^\ud800-\udfff]{0,3000}")
"""No sentence is longer, and spaCy fails on half a surrogate pair. Other text gets advice on its length only."""


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    texts = list(dict.fromkeys(text for pair in filter(_is_parsed, pairs) for text in (pair.source, pair.draft)))
    docs = dict(zip(texts, parse_all(texts), strict=True))
    hard_words = {text: find_hard_words(doc) for text, doc in docs.items()}
    return [
        [
            *long_sentences(pair.draft, pair.lang),
            *(_on_wording(pair, docs[pair.draft], hard_words) if _is_parsed(pair) else ()),
        ]
        for pair in pairs
    ]


def _is_parsed(pair: Pair) -> bool:
    return pair.lang == "nl" and all(map(_PARSEABLE.fullmatch, (pair.source, pair.draft)))


def _on_wording(pair: Pair, draft: Doc, hard_words: Mapping[str, Sequence[HardWord]]) -> list[Finding]:
    about_words = _one_for_each_word(
        [
            *abbreviations(pair),
            *listed_words(pair.draft, hard_words[pair.draft]),
            *nominalisations(draft),
            *rare_words(draft),
        ]
    )
    in_draft = sorted([*passives(draft), *double_negations(draft), *about_words], key=lambda found: found.draft_spans)
    return [*lost_legal_terms(pair, hard_words[pair.source], hard_words[pair.draft]), *in_draft]


def _one_for_each_word(findings: Iterable[Finding]) -> list[Finding]:
    """Of two remarks on the same word the first stays, as it is the more precise."""
    kept: list[Finding] = []
    taken: set[int] = set()
    for finding in findings:
        positions = {position for span in finding.draft_spans for position in range(*span)}
        if taken.isdisjoint(positions):
            kept.append(finding)
            taken |= positions
    return kept
