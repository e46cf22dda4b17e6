"""The default method: links by what the sentences mean and where they stand."""

import json
from collections.abc import Sequence

import numpy as np

from simplify_engine.corpus.align.lines import Line, Link
from simplify_engine.corpus.align.weighing import Comparison
from simplify_engine.tables import DATA_DIR

WEIGHTS = DATA_DIR / "nl" / "alignment" / "weights.json"
"""Learned by `klaartaal benchmark align --fit`."""
LIKELY = 0.33
CERTAIN = 0.95
"""What it takes to link several sentences to several: editors split or merge, but seldom both at once."""


def link(source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    """The likeliest links first. One that touches an earlier link joins it, and makes it less certain."""
    chances = Comparison(source, simple).chances(json.loads(WEIGHTS.read_bytes()))
    of_source: dict[int, Link] = {}
    of_simple: dict[int, Link] = {}
    for old, new in sorted(np.argwhere(chances >= LIKELY).tolist(), key=lambda place: -chances[*place]):
        chance = float(chances[old, new])
        one, other = of_source.get(old, Link((old,), ())), of_simple.get(new, Link((), (new,)))
        olds, news = {*one.source, *other.source}, {*one.simple, *other.simple}
        if len(olds) > 1 and len(news) > 1 and chance < CERTAIN:
            continue
        joined = Link(tuple(sorted(olds)), tuple(sorted(news)), chance)
        of_source |= dict.fromkeys(olds, joined)
        of_simple |= dict.fromkeys(news, joined)
    return list(dict.fromkeys(of_source.values()))
