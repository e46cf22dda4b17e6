"""Drafting with the stages, and offering their substitutes to the editor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from simplify_engine.engines.base import Candidate, Engine, Sentence, Step
from simplify_engine.engines.learning import Habits, learn
from simplify_engine.engines.lexical.changes import Agreement, Change, Unsure, capitalised, rewritten
from simplify_engine.engines.lexical.nouns import is_referred_to
from simplify_engine.engines.lexical.stages import REPEATABLE, Proposal, Stages
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import Knowledge
from simplify_engine.lexicon.matches import Match, WordMatch
from simplify_engine.lexicon.protection import protected
from simplify_engine.lexicon.wordings import Noun
from simplify_engine.text.parsing import Lang, parse_all
from simplify_engine.text.sentences import split_sentences
from simplify_engine.text.spans import Span, replace_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass(frozen=True)
class Option:
    word: str
    text: str
    """The whole text, with this word in place and the sentence repaired."""


@dataclass(frozen=True)
class Choice:
    """A hard word that the editor can click."""

    span: Span
    explanation: str
    options: tuple[Option, ...]


@dataclass
class _Draft:
    sentence: Sentence
    doc: Doc
    changes: list[Change] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    kept: list[Span] = field(default_factory=list)
    """Words whose change the editor undid. No other change may take them."""
    origins: dict[str, str] = field(default_factory=dict)
    """For each substitute so far, the hard word that it stands for."""

    @property
    def agreed(self) -> dict[int, Agreement]:
        return {position: word for change in self.changes for position, word in change.agreed.items()}

    def add(self, change: Change, span: Span, why: str) -> bool:
        if any(map(change.clashes, self.changes)) or any(map(span.overlaps, self.kept)):
            return False
        words = span.of(self.sentence.text).lower()
        key = f"lexical:{words}:{self.sentence.text[: span.start].lower().count(words)}"
        if key in self.sentence.undone:
            self.kept.append(span)
        else:
            self.changes.append(change)
            self.steps.append(Step(key, span, change.replacement, why))
        return True

    def candidates(self) -> list[Candidate]:
        steps = tuple(sorted(self.steps, key=lambda step: step.span))
        return [Candidate(rewritten(self.doc, self.changes), LexicalEngine.name, steps)] if steps else []


class LexicalEngine(Engine):
    name = "lexical"

    def __init__(self, lang: Lang, knowledge: Knowledge, stages: Stages | None = None) -> None:
        super().__init__(lang, knowledge)
        self.stages = stages or Stages()

    def remedy(self) -> str | None:
        return None if self.lang == "nl" else _("The lexical engine only drafts Dutch.")

    def draft(self, sentences: Sequence[Sentence]) -> list[list[Candidate]]:
        drafts = list(map(_Draft, sentences, parse_all([sentence.text for sentence in sentences], self.lang)))
        choices = [[self._safe_proposals(match, draft) for match in self._in_turn(draft.doc)] for draft in drafts]
        ranked = iter(self.stages.rank([proposals for sentence in choices for proposals in sentence]))
        for draft, sentence in zip(drafts, choices, strict=True):
            self._apply_habits(draft)
            for proposals in islice(ranked, len(sentence)):
                self._apply_best(proposals, draft)
        return [draft.candidates() for draft in drafts]

    def alternatives(self, text: str) -> list[Choice]:
        """Each hard word with every substitute that can be fitted in, or with its explanation."""
        sentences = split_sentences(text, self.lang)
        docs = parse_all([sentence.of(text) for sentence in sentences], self.lang)
        found = [(at, match) for at, doc in zip(sentences, docs, strict=True) for match in self.stages.identify(doc)]
        choices = [list(self._proposals(match)) for _at, match in found]
        ranked = self.stages.rank([[each for each in proposals if each.substitute.safe] for proposals in choices])
        return [
            _choice(text, sentence, match, best + [each for each in proposals if each not in best])
            for (sentence, match), best, proposals in zip(found, ranked, choices, strict=True)
        ]

    @cached_property
    def _habits(self) -> Habits:
        return learn(self.knowledge)

    def _in_turn(self, doc: Doc) -> list[Match]:
        """Nouns go first, since adjectives and verbs must agree with them."""
        return sorted(self.stages.identify(doc), key=lambda match: not isinstance(match.entry.hard, Noun))

    def _proposals(self, match: Match) -> Iterator[Proposal]:
        for substitute in self.stages.generate(match):
            with suppress(Unsure):
                yield Proposal(match, substitute, self.stages.inflect(match, substitute.wording, {}))

    def _safe_proposals(self, match: Match, draft: _Draft) -> list[Proposal]:
        if self._habits.rejects(match.span.of(draft.sentence.text)):
            return []
        return [
            proposal
            for proposal in self._proposals(match)
            if proposal.substitute.safe and self.stages.select(proposal) and not _misleads(proposal, draft.sentence)
        ]

    def _apply_habits(self, draft: _Draft) -> None:
        for habit in self._habits.substitutions(draft.doc):
            words = draft.doc.char_span(*habit.span)
            if words and not any(map(habit.span.overlaps, protected(draft.doc))):
                draft.add(Change.replacing(list(words), habit.replacement), habit.span, habit.why)

    def _apply_best(self, proposals: Sequence[Proposal], draft: _Draft) -> None:
        for match, substitute, _alone in proposals:
            hard, plain = match.entry.hard.label, substitute.wording.label
            if draft.origins.get(plain, hard) != hard and plain not in REPEATABLE:
                continue  # Two different words would become the same.
            with suppress(Unsure):
                change = self.stages.inflect(match, substitute.wording, draft.agreed)
                why = _("'{plain}' is easier than '{hard}'.").format(plain=capitalised(plain), hard=hard)
                if draft.add(change, match.span, why):
                    draft.origins[plain] = hard
                    return


def _misleads(proposal: Proposal, sentence: Sentence) -> bool:
    match, hard, plain = proposal.match, proposal.match.entry.hard, proposal.substitute.wording
    if isinstance(match, WordMatch) and isinstance(hard, Noun) and isinstance(plain, Noun):
        return is_referred_to(match, hard, plain, sentence.after)
    return False


def _choice(text: str, sentence: Span, match: Match, proposals: Sequence[Proposal]) -> Choice:
    doc, entry = match.words[0].doc, match.entry
    options = tuple(
        Option(each.substitute.wording.label, replace_spans(text, [(sentence, rewritten(doc, [each.change]))]))
        for each in proposals
    )
    hint = _("Easier, if you rewrite the sentence: {words}.").format(words=", ".join(entry.alternatives))
    span = Span(sentence.start + match.span.start, sentence.start + match.span.end)
    return Choice(span, entry.explanation or ("" if options else hint), options)
