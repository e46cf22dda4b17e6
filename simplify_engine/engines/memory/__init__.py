"""The memory engine: what editors approved for the same sentence, with this letter's names and facts."""

from collections.abc import Iterator, Sequence
from itertools import islice

from simplify_engine.engines.base import Candidate, Engine, Sentence, Step
from simplify_engine.engines.memory.filling import Text, filled
from simplify_engine.engines.memory.index import Approvals, comparable
from simplify_engine.i18n import gettext as _
from simplify_engine.indexing import index_of
from simplify_engine.knowledge import VerifiedPair
from simplify_engine.text.parsing import parse, shared_parses
from simplify_engine.text.spans import Span

MOST_CANDIDATES = 3
STEP = "memory"
"""An approved text is one step, since half of it was never approved."""


class MemoryEngine(Engine):
    name = "memory"

    def draft(self, sentences: Sequence[Sentence]) -> list[list[Candidate]]:
        with shared_parses():
            return [[] if STEP in sentence.undone else self._candidates(sentence.text) for sentence in sentences]

    def _candidates(self, text: str) -> list[Candidate]:
        index = index_of(self.knowledge, Approvals)
        if same := list(islice(self._recall(text, index.same(text)), MOST_CANDIDATES)):
            drafts, why = same, _("An editor approved this text for the same sentence.")
        else:
            drafts = list(islice(self._recall(text, index.similar(text)), 1))
            why = _("An editor approved this text for the same sentence with other names or numbers.")
        return [
            Candidate(draft, self.name, () if draft == text else (Step(STEP, Span(0, len(text)), draft, why),))
            for draft in dict.fromkeys(drafts)
        ]

    def _recall(self, text: str, pairs: Sequence[VerifiedPair]) -> Iterator[str]:
        """Lazily, since each pair that is tried costs a parse."""
        if not pairs:
            return
        new = self._read(text)
        for pair in pairs:
            old = new if comparable(pair.source) == comparable(text) else self._read(pair.source)
            if not old.reads_like(new):
                continue
            if comparable(pair.simple) == comparable(pair.source):
                yield text
            elif draft := filled(self._read(pair.simple), old, new):
                yield draft

    def _read(self, text: str) -> Text:
        return Text(parse(text, self.lang))
