"""A house's own words: those it prefers, those it leaves alone, and its legal terms."""

from functools import lru_cache
from weakref import WeakKeyDictionary

from simplify_engine.glossary.index import Glossary, Mention
from simplify_engine.knowledge import Knowledge

__all__ = ["Glossary", "Mention", "glossary_of"]

_known: WeakKeyDictionary[Knowledge, Glossary] = WeakKeyDictionary()
_indexed = lru_cache(maxsize=16)(Glossary)


def glossary_of(knowledge: Knowledge) -> Glossary:
    """Indexed once, also for a later Knowledge that differs only in its pairs."""
    if knowledge not in _known:
        _known[knowledge] = _indexed(tuple(knowledge.glossary), knowledge.sender)
    return _known[knowledge]
