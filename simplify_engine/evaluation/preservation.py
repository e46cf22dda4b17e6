"""What drafts keep of their sources, in percent. These show when a good SARI was bought by deleting."""

import re
from collections.abc import Sequence
from statistics import fmean


def numbers_kept(sources: Sequence[str], drafts: Sequence[str]) -> float:
    """Of the sources with digits, those whose draft has every one of their numbers in digits too."""
    numbers = ((_numbers(source), _numbers(draft)) for source, draft in zip(sources, drafts, strict=True))
    kept = [before <= after for before, after in numbers if before]
    return 100 * fmean(kept) if kept else 100.0


def relative_length(sources: Sequence[str], drafts: Sequence[str]) -> float:
    return 100 * sum(len(draft.split()) for draft in drafts) / sum(len(source.split()) for source in sources)


def share_changed(sources: Sequence[str], drafts: Sequence[str]) -> float:
    return 100 * fmean(source.split() != draft.split() for source, draft in zip(sources, drafts, strict=True))


def _numbers(text: str) -> set[str]:
    """Without leading zeros, so that "€ 5,00" equals "€ 5" and "09.00" equals "9"."""
    return set(re.findall("[1-9][0-9]*", text))
