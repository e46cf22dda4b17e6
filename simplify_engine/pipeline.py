"""The way of a sentence: engines draft it, checks judge each draft, and the best safe one comes first."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.engines.base import Candidate, Engine, Failure, Sentence
from simplify_engine.engines.registry import DEFAULT_ENGINES, ENGINES
from simplify_engine.errors import KlaartaalError, Unavailable
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge
from simplify_engine.ranking import ORIGINAL, Draft, ranked
from simplify_engine.text.parsing import Lang, shared_parses
from simplify_engine.text.sentences import split_sentences
from simplify_engine.text.spans import Span, replace_spans

logger = logging.getLogger(__name__)

BATCH_SIZE = 128
MAX_SENTENCE_CHARS = 2000
"""Anything longer is not a sentence, and is left as it is."""


@dataclass
class Outcome:
    sentence: Sentence
    drafts: list[Draft] = field(default_factory=list)
    """Best first. One of them is the sentence unchanged, so the first is always safe."""
    failures: dict[str, str] = field(default_factory=dict)
    """By engine, why it has no draft."""


class Simplifier:
    def __init__(
        self, engines: Iterable[str | Engine] = DEFAULT_ENGINES, lang: Lang = "nl", knowledge: Knowledge = NO_KNOWLEDGE
    ) -> None:
        self.lang = lang
        self.knowledge = knowledge
        wanted = [ENGINES[engine](lang, knowledge) if isinstance(engine, str) else engine for engine in engines]
        self.engines = [engine for engine in wanted if not engine.remedy()]
        if wanted and not self.engines:
            raise Unavailable(wanted[0].remedy())

    def simplify(self, texts: Sequence[str]) -> list[str]:
        """Each paragraph with its sentences' first drafts."""
        return [block.text for block in self.simplify_blocks([Block(Kind.PARAGRAPH, text) for text in texts])]

    def simplify_blocks(self, blocks: Sequence[Block]) -> list[Block]:
        """Each block with its sentences' first drafts. Raises Unavailable if an engine drafted nothing at all."""
        return [block for block, _drafts in self.draft_blocks(blocks)]

    def draft_blocks(self, blocks: Sequence[Block]) -> list[tuple[Block, dict[Span, Draft]]]:
        """Each simplified block, with the first drafts that went into it by their place in the original block."""
        spans = [split_sentences(block.text, self.lang) if block.kind.is_prose else [] for block in blocks]
        sentences = [in_context(block, span) for block, own in zip(blocks, spans, strict=True) for span in own]
        drafts = iter(self.for_letter(blocks)._first_drafts(sentences))
        placed = [{span: next(drafts) for span in own} for own in spans]
        return [
            (replace(block, text=replace_spans(block.text, [(span, draft.text) for span, draft in own.items()])), own)
            for block, own in zip(blocks, placed, strict=True)
        ]

    def for_letter(self, blocks: Sequence[Block]) -> "Simplifier":
        """For drafting this letter's sentences: its engines then know the letter's names and how its sender speaks."""
        return Simplifier([engine.for_letter(blocks) for engine in self.engines], self.lang, self.knowledge)

    def draft(self, sentences: Sequence[Sentence]) -> Iterator[Outcome]:
        for start in range(0, len(sentences), BATCH_SIZE):
            outcomes = [Outcome(sentence) for sentence in sentences[start : start + BATCH_SIZE]]
            draftable = [outcome for outcome in outcomes if len(outcome.sentence.text) <= MAX_SENTENCE_CHARS]
            with shared_parses():
                offers = [(outcome, Candidate(outcome.sentence.text, ORIGINAL)) for outcome in outcomes]
                for engine in self.engines:
                    offers += _offers(engine, draftable)
                self._check(offers)
            yield from (replace(outcome, drafts=ranked(outcome.drafts)) for outcome in outcomes)

    def _check(self, offers: list[tuple[Outcome, Candidate]]) -> None:
        slow = {engine.name for engine in self.engines if engine.writes_freely}
        for quick in (True, False):
            group = [(outcome, offer) for outcome, offer in offers if (offer.engine not in slow) == quick]
            pairs = [Pair(outcome.sentence.text, offer.text, self.lang) for outcome, offer in group]
            distinct = list(dict.fromkeys(pairs))
            findings = dict(zip(distinct, check_all(distinct, self.knowledge, quick=quick), strict=True))
            for (outcome, offer), pair in zip(group, pairs, strict=True):
                outcome.drafts.append(Draft(offer, tuple(findings[pair])))

    def _first_drafts(self, sentences: Sequence[Sentence]) -> list[Draft]:
        drafts: list[Draft] = []
        failures: list[str] = []
        for outcome in self.draft(sentences):
            drafts.append(outcome.drafts[0])
            failures += outcome.failures.values()
        if failures and len(failures) == len(sentences) * len(self.engines):
            raise Unavailable(failures[0])
        for reason in dict.fromkeys(failures):
            logger.warning("%s (%d×)", reason, failures.count(reason))
        return drafts


def warm_up() -> None:
    """Load the default models now, so that the first letter does not wait for them."""
    Simplifier().simplify(["U dient de aanvraag tijdig te retourneren."])


def in_context(block: Block, span: Span, reach: int = 600) -> Sentence:
    before, after = block.text[max(span.start - reach, 0) : span.start], block.text[span.end : span.end + reach]
    return Sentence(span.of(block.text), block.kind, before.strip(), after.strip())


def _offers(engine: Engine, outcomes: list[Outcome]) -> list[tuple[Outcome, Candidate]]:
    """An engine that trips over a sentence holds up neither the other sentences nor the other engines."""
    try:
        answers = engine.draft([outcome.sentence for outcome in outcomes])
    except KlaartaalError:
        raise
    except Exception:
        if len(outcomes) > 1:
            return [offer for outcome in outcomes for offer in _offers(engine, [outcome])]
        logger.exception("Engine %s failed on a sentence", engine.name)
        answers = [Failure(_("The engine {name} could not draft this sentence.").format(name=engine.name))]
    offers = []
    for outcome, answer in zip(outcomes, answers, strict=True):
        if isinstance(answer, Failure):
            outcome.failures[engine.name] = answer.reason
        else:
            # Only editors can vouch for leaving a sentence alone. From another engine it is no draft.
            drafted = [each for each in answer if each.text != outcome.sentence.text or each.engine == "memory"]
            offers += [(outcome, candidate) for candidate in drafted]
    return offers
