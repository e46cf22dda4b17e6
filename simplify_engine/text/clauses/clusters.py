"""The verbs at the end of a Dutch clause, and which of them governs which."""

from collections.abc import Sequence
from functools import cache

from simplify_engine.text.tagged import Verb, Word
from simplify_engine.text.verbs import PARTICLES, Form, conjugate

MODALS = frozenset({"moeten", "kunnen", "mogen", "willen", "zullen"})
TAKES_INFINITIVE = MODALS | {"gaan", "laten", "blijven", "komen", "doen", "zien", "helpen"}
_TAKES_PARTICIPLE = frozenset({"hebben", "zijn", "worden", "krijgen", "blijven", "staan", "raken"})


def auxiliary(word: Word) -> str | None:
    """The infinitive of a verb that can govern another."""
    return _auxiliaries().get(word.lower) if word.verb else None


@cache
def _auxiliaries() -> dict[str, str]:
    infinitives = TAKES_INFINITIVE | _TAKES_PARTICIPLE | {"dienen", "hoeven"}
    forms = {conjugate(infinitive, form).verb: infinitive for infinitive in infinitives for form in Form}
    return forms | {"kun": "kunnen", "zul": "zullen"}


def chain(words: Sequence[Word], top: int, cluster: range) -> list[int]:
    """The verbs from `top` down, each governed by the one before. Empty if the cluster has a verb left over."""
    found, left = [top], [index for index in cluster if index != top and words[index].verb]
    while left:
        governed = [index for index in left if _governs(words, found[-1], index)]
        if not governed:
            return []
        # Of "betaald moeten worden" and "moeten worden betaald" alike, the auxiliaries come first.
        found.append(min(governed, key=lambda index: (not auxiliary(words[index]), index)))
        left.remove(found[-1])
    return found


def _governs(words: Sequence[Word], upper: int, lower: int) -> bool:
    helper = auxiliary(words[upper])
    if words[lower - 1].lower == "te":
        return helper not in MODALS | {"worden"}
    if helper in _TAKES_PARTICIPLE and words[lower].can_be(Verb.PARTICIPLE):
        return True
    if not words[lower].can_be(Verb.INFINITIVE):
        return False
    # In "heeft moeten betalen" an infinitive stands in for a participle.
    return helper in TAKES_INFINITIVE or (helper in ("hebben", "zijn") and auxiliary(words[lower]) in TAKES_INFINITIVE)


def cluster_under(words: Sequence[Word], start: int, top: int) -> range:
    """The longest run of verbs from `start` that the verb at `top` governs."""
    runs = (range(start, stop) for stop in range(_run_end(words, start), start, -1) if words[stop - 1].verb)
    return next((run for run in runs if chain(words, top, run)), range(0))


def finite_cluster(words: Sequence[Word], start: int) -> tuple[int, range] | None:
    """The finite verb and the cluster that end a subordinate clause, if they start here."""
    run = range(start, _run_end(words, start))
    tops = [index for index in run if words[index].can_be(Verb.FINITE) and words[index - 1].lower != "te"]
    found = [(top, cluster) for top in tops if top in (cluster := cluster_under(words, start, top))]
    # Only a participle comes before the finite verb of a longer cluster. Otherwise that verb opens the next clause.
    found = [
        (top, cluster) for top, cluster in found if len(cluster) < 3 or top - start < 2 or words[start].lower == "te"
    ]
    return max(found, key=lambda pair: len(pair[1]), default=None)


def _run_end(words: Sequence[Word], start: int) -> int:
    stop = start
    while stop < len(words) and (words[stop].verb or _is_inside(words, stop)):
        stop += 1
    return stop


def _is_inside(words: Sequence[Word], index: int) -> bool:
    """Whether it is "te", or the particle in "dient aan te vragen"."""
    following = words[index + 1 : index + 3]
    if words[index].lower == "te":
        return bool(following and following[0].verb)
    return (
        words[index].lower in PARTICLES
        and len(following) == 2
        and following[0].lower == "te"
        and bool(following[1].verb)
    )
