"""Corpus BLEU, with sacrebleu's defaults."""

from collections.abc import Sequence
from itertools import zip_longest

from simplify_engine.evaluation.sari import References


def bleu(drafts: Sequence[str], references: References) -> float:
    from sacrebleu import corpus_bleu

    # sacrebleu wants all first rewrites, then all second ones, with None where a source has fewer.
    return corpus_bleu(list(drafts), list(zip_longest(*references))).score
