"""The memory engine: what editors approved for the same sentence."""

from collections.abc import Sequence

from simplify_engine.engines.base import Candidate, Engine, Sentence


class MemoryEngine(Engine):
    name = "memory"

    def draft(self, sentences: Sequence[Sentence]) -> list[list[Candidate]]:
        approved = {pair.source: pair.simple for pair in self.knowledge.pairs}
        return [[Candidate(approved[s.text], self.name)] if s.text in approved else [] for s in sentences]
