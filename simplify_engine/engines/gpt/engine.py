"""Mask, ask, restore."""

from collections.abc import Collection, Sequence
from copy import copy
from typing import Self

from simplify_engine.engines.base import Candidate, Engine, Failure, Sentence
from simplify_engine.engines.gpt.drafting import Drafting, Task
from simplify_engine.engines.gpt.ledger import Ledger, NoLedger
from simplify_engine.engines.gpt.masking import Mask
from simplify_engine.engines.gpt.prompt import WISHES, HouseStyle
from simplify_engine.engines.gpt.settings import read_settings
from simplify_engine.errors import Unavailable
from simplify_engine.formats.blocks import Block
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import Knowledge
from simplify_engine.text.parsing import Lang, shared_parses
from simplify_engine.text.personal import private_details


class GptEngine(Engine):
    name = "gpt"
    writes_freely = True

    def __init__(
        self,
        lang: Lang,
        knowledge: Knowledge,
        *,
        instructions: str = "",
        ledger: Ledger | None = None,
        wish: str = "",
        private: Collection[str] = (),
    ) -> None:
        """`instructions` replace DEFAULT_INSTRUCTIONS. `wish` is a name in WISHES or the editor's own words.
        `private` is what `private_details` found in the whole letter."""
        super().__init__(lang, knowledge)
        self.instructions = instructions
        self.ledger = NoLedger() if ledger is None else ledger
        self.wish = wish.strip()
        self.private = private

    def remedy(self) -> str | None:
        try:
            read_settings()
        except Unavailable as error:
            return str(error)
        return None

    def for_letter(self, blocks: Sequence[Block]) -> Self:
        engine = copy(self)
        engine.private = [*self.private, *private_details(blocks, self.lang)]
        return engine

    def draft(self, sentences: Sequence[Sentence]) -> list[list[Candidate] | Failure]:
        settings = read_settings()
        with shared_parses():
            mask = Mask(sentences, "" if self.wish in WISHES else self.wish, self.lang, self.private)
            wish, private = WISHES.get(self.wish, mask.wish), [*self.private, *mask.values]
            style = HouseStyle(self.lang, self.knowledge, self.instructions, wish, settings.examples, private)
            tasks = {masked: Task(masked) for masked in mask.sentences}
            Drafting(settings, style, self.ledger).finish([task for task in tasks.values() if task.has_words])
        return [self._result(tasks[masked], mask, settings.model) for masked in mask.sentences]

    def _result(self, task: Task, mask: Mask, model: str) -> list[Candidate] | Failure:
        if task.draft:
            trace = ((_("Model"), model), (_("Prompt"), task.prompt))
            return [Candidate(mask.restore(task.draft), self.name, trace=trace)]
        return Failure(task.problem) if task.problem else []
