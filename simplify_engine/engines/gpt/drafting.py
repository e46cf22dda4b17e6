"""Seeing a letter's sentences through: in batches, several requests at a time, with one chance to repair a draft.

Only the waiting for the server happens in other threads. All text here is masked, so no finding that goes back to the
model can hold personal data.
"""

import hashlib
import re
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.engines.gpt.dialect import Dialect
from simplify_engine.engines.gpt.endpoint import Answer, Endpoint
from simplify_engine.engines.gpt.faults import Fault
from simplify_engine.engines.gpt.ledger import Exchange, Ledger
from simplify_engine.engines.gpt.masking import Masked
from simplify_engine.engines.gpt.prompt import HouseStyle, Prompt, Rejection, paper_prompt, without_examples
from simplify_engine.engines.gpt.replies import objection, unwrapped
from simplify_engine.engines.gpt.settings import Settings
from simplify_engine.engines.gpt.shapes import texts_in
from simplify_engine.i18n import gettext as _

BATCH_CHARS = 2000
"""So that the reply to a batch of long sentences still fits in the tokens allowed."""
PATIENCE = 3
"""After this many failed requests in a row the server is taken to be down, and the rest is not sent."""


@dataclass
class Task:
    sentence: Masked
    draft: str = ""
    prompt: str = ""
    """That gave the draft. It stays with this letter, so it is without the examples from others."""
    problem: str = ""

    @property
    def has_words(self) -> bool:
        """Unlike a table cell with only an amount or a name."""
        return bool(re.search(r"[^\W\d_]{2}", re.sub(r"\[[^\]]*\]", "", self.sentence.text)))


@dataclass(frozen=True)
class _Request:
    tasks: Sequence[Task]
    rejection: Rejection | None = None
    bare: bool = False
    dialect: Dialect | None = None


class Drafting:
    def __init__(self, settings: Settings, style: HouseStyle, ledger: Ledger) -> None:
        self._settings, self._style, self._ledger = settings, style, ledger
        self._waiting: deque[_Request] = deque()
        self._faults_in_a_row = 0
        self._given_up = ""

    def finish(self, tasks: Sequence[Task]) -> None:
        """Gives each task a draft or a problem."""
        self._waiting.extend(map(_Request, self._batches(tasks)))
        running: dict[Future[Answer], tuple[_Request, Prompt]] = {}
        with closing(Endpoint(self._settings)) as endpoint, ThreadPoolExecutor(self._settings.concurrency) as pool:
            while self._waiting or running:
                if self._waiting and len(running) < self._settings.concurrency:
                    request = self._waiting.popleft()
                    prompt = self._prompt(request)
                    if self._must_send(request, prompt):
                        running[pool.submit(endpoint.ask, prompt, request.dialect)] = request, prompt
                    continue
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    self._receive(*running.pop(future), future.result())

    def _batches(self, tasks: Sequence[Task]) -> Iterator[list[Task]]:
        size = 1 if self._settings.paper_prompt else self._settings.batch_size
        batch: list[Task] = []
        for task in tasks:
            if batch and (len(batch) == size or sum(len(each.sentence.text) for each in [*batch, task]) > BATCH_CHARS):
                yield batch
                batch = []
            batch.append(task)
        if batch:
            yield batch

    def _prompt(self, request: _Request) -> Prompt:
        sentences = [task.sentence for task in request.tasks]
        if self._settings.paper_prompt:
            return paper_prompt(sentences[0])
        return self._style.prompt(sentences, request.rejection, bare=request.bare)

    def _key(self, prompt: Prompt) -> str:
        if prompt.wants_variety:
            return ""
        return hashlib.sha256(f"{self._settings.host}\n{self._settings.model}\n{prompt.text}".encode()).hexdigest()

    def _must_send(self, request: _Request, prompt: Prompt) -> bool:
        """Settles the request here if its reply is known, or if it may not be sent."""
        if (key := self._key(prompt)) and (reply := self._ledger.recall(key)):
            self._judge(request, prompt, self._drafts(request, reply))
            return False
        if reason := self._given_up or self._ledger.refusal():
            _fail(request, reason)
        return not reason

    def _receive(self, request: _Request, prompt: Prompt, answer: Answer) -> None:
        drafts = [] if answer.fault else self._drafts(request, answer.text)
        # A useless reply is not cached, or trying again would only bring it back.
        key = self._key(prompt) if any(draft and not objected for _task, draft, objected in drafts) else ""
        problem = answer.fault.reason if answer.fault else ""
        tokens = answer.prompt_tokens, answer.completion_tokens
        model = self._settings.model
        self._ledger.record(Exchange(key, answer.request, answer.text, model, *tokens, problem, prompt.examples))
        if answer.try_instead:
            self._waiting.appendleft(replace(request, dialect=answer.try_instead))
        elif answer.fault:
            self._recover(request, answer.fault)
        else:
            self._faults_in_a_row = 0
            self._judge(request, prompt, drafts)

    def _drafts(self, request: _Request, reply: str) -> list[tuple[Task, str | None, str | None]]:
        """Each task with its text in the reply, if any, and the objection to that text, if any."""
        drafts = []
        for task, text in zip(request.tasks, texts_in(reply, len(request.tasks)), strict=True):
            source = task.sentence.text
            draft = None if text is None else unwrapped(text, source)
            drafts.append((task, draft, None if draft is None else objection(draft, source, self._style.lang)))
        return drafts

    def _recover(self, request: _Request, fault: Fault) -> None:
        _fail(request, fault.reason)
        if not fault.is_about_the_text:
            self._faults_in_a_row += 1
            if fault.is_lasting or self._faults_in_a_row >= PATIENCE:
                self._given_up = fault.reason
        elif len(request.tasks) > 1:
            self._waiting.extend(_Request([task]) for task in request.tasks)
        elif fault in (Fault.OVERFLOW, Fault.FILTERED) and not (request.bare or self._settings.paper_prompt):
            self._waiting.append(replace(request, bare=True))

    def _judge(self, request: _Request, prompt: Prompt, drafts: list[tuple[Task, str | None, str | None]]) -> None:
        usable = []
        for task, draft, objected in drafts:
            if draft is None and len(request.tasks) > 1:
                self._waiting.append(_Request([task]))
            elif draft is None or objected:
                task.problem = objected or _("The language model's answer could not be read.")
                self._send_back(request, task, Rejection(draft or "", (task.problem,)))
            else:
                task.draft, task.prompt = draft, without_examples(prompt.text)
                usable.append(task)
        pairs = [Pair(task.sentence.text, task.draft, self._style.lang) for task in usable]
        for task, findings in zip(usable, check_all(pairs, self._style.knowledge, quick=True), strict=True):
            if reasons := tuple(finding.message for finding in findings if finding.disqualifies):
                self._send_back(request, task, Rejection(task.draft, reasons))

    def _send_back(self, request: _Request, task: Task, rejection: Rejection) -> None:
        if not (request.rejection or self._settings.paper_prompt):
            self._waiting.append(_Request([task], rejection, request.bare))


def _fail(request: _Request, reason: str) -> None:
    for task in request.tasks:
        task.problem = reason
