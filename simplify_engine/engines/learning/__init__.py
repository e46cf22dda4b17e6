"""What a house's editors keep changing, and what they leave alone."""

from simplify_engine.engines.learning.habits import Habits, Substitution
from simplify_engine.engines.learning.sightings import Revisions
from simplify_engine.glossary import glossary_of
from simplify_engine.indexing import index_of
from simplify_engine.knowledge import Knowledge

__all__ = ["Habits", "Substitution", "learn"]


def learn(knowledge: Knowledge) -> Habits:
    """Quick after the first time: the pairs are compared once, and followed when they change."""
    return Habits(index_of(knowledge, Revisions), glossary_of(knowledge))
