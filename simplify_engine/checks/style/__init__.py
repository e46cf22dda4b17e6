"""Advice on the style of a draft, also when it is the source unchanged. Only sentence length applies to English."""

import re
from collections.abc import Iterable, Sequence

from simplify_engine.checks.findings import Finding, Pair
from simplify_engine.checks.style.abbreviations import abbreviations
from simplify_engine.checks.style.house import Words
from simplify_engine.checks.style.length import long_sentences
from simplify_engine.checks.style.negation import double_negations
from simplify_engine.checks.style.nominalisations import nominalisations
from simplify_engine.checks.style.passive import passives
from simplify_engine.checks.style.words import listed_words, lost_legal_terms, rare_words
from simplify_engine.glossary import glossary_of
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge
from simplify_engine.text.parsing import parse_all

_PARSEABLE = re.compile("[^\ud800-\udfff]{0,3000}")
"""No sentence is longer, and spaCy fails on half a surrogate pair. Other text gets advice on its length only."""


def check(pairs: Sequence[Pair], knowledge: Knowledge = NO_KNOWLEDGE) -> list[list[Finding]]:
    texts = list(dict.fromkeys(text for pair in filter(_is_parsed, pairs) for text in (pair.source, pair.draft)))
    words = {text: Words(doc, glossary_of(knowledge)) for text, doc in zip(texts, parse_all(texts), strict=True)}
    return [
        [
            *long_sentences(pair.draft, pair.lang),
            *(_on_wording(pair, words[pair.source], words[pair.draft]) if _is_parsed(pair) else ()),
        ]
        for pair in pairs
    ]


def _is_parsed(pair: Pair) -> bool:
    return pair.lang == "nl" and all(map(_PARSEABLE.fullmatch, (pair.source, pair.draft)))


def _on_wording(pair: Pair, source: Words, words: Words) -> list[Finding]:
    draft = words.doc
    general = [
        *abbreviations(pair),
        *listed_words(pair.draft, words.listed),
        *nominalisations(draft),
        *rare_words(draft),
    ]
    about_words = _one_for_each_word([*words.advice(), *words.unsettled(general)])
    in_draft = sorted([*passives(draft), *double_negations(draft), *about_words], key=lambda found: found.draft_spans)
    return [*lost_legal_terms(pair, source.listed, words.listed), *in_draft]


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
