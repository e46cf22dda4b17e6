"""The paper's metrics. Each takes a list of candidates for each instance, and the gold substitutes with their ranks."""

from collections.abc import Mapping, Sequence
from statistics import fmean

Gold = Sequence[Mapping[str, int]]


def generation(candidates: Sequence[Sequence[str]], gold: Gold) -> dict[str, float]:
    """Section 3.2. Precision and recall count over all instances together."""
    hits = [len(right.keys() & set(found)) for found, right in zip(candidates, gold, strict=True)]
    generated, wanted = sum(len(set(found)) for found in candidates), sum(map(len, gold))
    return {
        "potential": fmean(map(bool, hits)),
        "precision": sum(hits) / max(generated, 1),
        "recall": sum(hits) / max(wanted, 1),
        "f1": 2 * sum(hits) / max(generated + wanted, 1),
    }


def trank(rankings: Sequence[Sequence[str]], gold: Gold) -> dict[str, float]:
    """Section 5.2: how often the first candidate has a gold rank of at most n."""
    ranks = [right.get(found[0]) if found else None for found, right in zip(rankings, gold, strict=True)]
    return {f"n={n}": fmean(rank is not None and rank <= n for rank in ranks) for n in (1, 2, 3)}


def round_trip(chosen: Sequence[str | None], gold: Gold) -> dict[str, float]:
    """Section 6.2. None stands for a word that was left alone."""
    accuracy = fmean(word in right for word, right in zip(chosen, gold, strict=True))
    changed = fmean(word is not None for word in chosen)
    return {"precision": accuracy + 1 - changed, "accuracy": accuracy, "changed": changed}
