"""Drafting with the stages, and offering their substitutes to the editor."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from simplify_engine.engines.base import Candidate, Engine, Sentence, Step
from simplify_engine.engines.learning import Habits, learn
from simplify_engine.glossary import glossary_of
from simplify_engine.glossary.steering import HouseEntry, house_matches
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import Knowledge
from simplify_engine.lexicon.matches import Match, WordMatch
from simplify_engine.lexicon.protection import protected
from simplify_engine.lexicon.wordings import Noun
from simplify_engine.substitution.changes import Agreement, Change, Unsure, as_shown, capitalised, rewritten
from simplify_engine.substitution.dutch.lexicon import LEXICON, REPEATABLE
from simplify_engine.substitution.dutch.nouns import is_referred_to
from simplify_engine.substitution.dutch.unlisted import from_model
from simplify_engine.substitution.own.system import shipped_stages
from simplify_engine.substitution.stages import Proposal, Stages
from simplify_engine.substitution.targets import Target
from simplify_engine.text.parsing import Lang, parse_all
from simplify_engine.text.sentences import split_sentences
from simplify_engine.text.spans import Span, replace_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc

_MOST_GUESSES = 5
_WORTH_OFFERING = 0.12
"""The chance that a guess is among the few words that a lexicon would list. Many more than those are usable."""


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
            self.steps.append(Step(key, *as_shown(self.doc, change, span), why))
        return True

    def candidates(self) -> list[Candidate]:
        steps = tuple(sorted(self.steps, key=lambda step: step.span))
        return [Candidate(rewritten(self.doc, self.changes), LexicalEngine.name, steps)] if steps else []


class LexicalEngine(Engine):
    name = "lexical"

    def __init__(self, lang: Lang, knowledge: Knowledge, stages: Stages[Any] | None = None) -> None:
        super().__init__(lang, knowledge)
        dutch = replace(LEXICON, identify=partial(house_matches, glossary_of(knowledge)))
        self.stages: Stages[Any] = stages or (dutch if lang == "nl" else shipped_stages(lang))

    def draft(self, sentences: Sequence[Sentence]) -> list[list[Candidate]]:
        drafts = list(map(_Draft, sentences, parse_all([sentence.text for sentence in sentences], self.lang)))
        hard_words = [self._in_turn(draft.doc) for draft in drafts]
        ranked = iter(self.stages.propose([match for matches in hard_words for match in matches]))
        for draft, matches in zip(drafts, hard_words, strict=True):
            self._apply_habits(draft)
            for proposals in islice(ranked, len(matches)):
                safe = [each for each in proposals if each.substitute.safe and not _misleads(each, draft.sentence)]
                self._apply_best(safe, draft)
        return [draft.candidates() for draft in drafts]

    def alternatives(self, text: str) -> list[Choice]:
        """Each hard word with every substitute that can be fitted in, or with its explanation."""
        sentences = split_sentences(text, self.lang)
        docs = parse_all([sentence.of(text) for sentence in sentences], self.lang)
        taken: set[tuple[Span, int]] = set()
        choices = []
        for stages in [self.stages, *([from_model()] if self.lang == "nl" else [])]:
            found = [(at, match) for at, doc in zip(sentences, docs, strict=True) for match in stages.identify(doc)]
            found = [(at, match) for at, match in found if (at, match.words[0].i) not in taken]
            taken |= {(at, word.i) for at, match in found for word in match.words}
            ranked = stages.propose([match for _at, match in found])
            choices += [_choice(text, *place, proposals) for place, proposals in zip(found, ranked, strict=True)]
        return sorted((each for each in choices if each.options or each.explanation), key=lambda each: each.span)

    @cached_property
    def _habits(self) -> Habits:
        return learn(self.knowledge)

    def _in_turn(self, doc: Doc) -> list[Match]:
        """Nouns go first, since adjectives and verbs must agree with them."""
        wanted = (
            match
            for match in self.stages.identify(doc)
            if isinstance(match.entry, HouseEntry) or not self._habits.rejects(match.span.of(doc.text))
        )
        return sorted(wanted, key=lambda match: not isinstance(match.entry.hard, Noun))

    def _apply_habits(self, draft: _Draft) -> None:
        for habit in self._habits.substitutions(draft.doc):
            words = draft.doc.char_span(*habit.span)
            if words and not any(map(habit.span.overlaps, protected(draft.doc))):
                draft.add(Change.replacing(list(words), habit.replacement), habit.span, habit.why)

    def _apply_best(self, proposals: Sequence[Proposal[Match]], draft: _Draft) -> None:
        for match, substitute, _alone in proposals:
            hard, plain = match.entry.hard.label, substitute.wording.label
            if draft.origins.get(plain, hard) != hard and plain not in REPEATABLE:
                continue  # Two different words would become the same.
            with suppress(Unsure):
                change = self.stages.inflect(match, substitute.wording, draft.agreed)
                why = _("'{plain}' is easier than '{hard}'.").format(plain=capitalised(plain), hard=hard)
                if draft.add(
                    change, match.span, match.entry.explanation if isinstance(match.entry, HouseEntry) else why
                ):
                    draft.origins[plain] = hard
                    return


def _misleads(proposal: Proposal[Match], sentence: Sentence) -> bool:
    match, hard, plain = proposal.match, proposal.match.entry.hard, proposal.substitute.wording
    if isinstance(match, WordMatch) and isinstance(hard, Noun) and isinstance(plain, Noun):
        return is_referred_to(match, hard, plain, sentence.after)
    return False


def _choice(text: str, sentence: Span, match: Match, proposals: Sequence[Proposal[Match]]) -> Choice:
    doc, entry = match.words[0].doc, match.entry
    if isinstance(match, Target):
        likely = (each for each in proposals if each.substitute.chance >= _WORTH_OFFERING)
        proposals = [each for each in likely if match.is_harder_than(each.text)][:_MOST_GUESSES]
        remark = _("A model suggests these words. Check that the meaning stays the same.") if proposals else ""
    else:
        hint = _("Easier, if you rewrite the sentence: {words}.").format(words=", ".join(entry.alternatives))
        remark = entry.explanation or ("" if proposals else hint)
    options = tuple(
        Option(each.substitute.wording.label, replace_spans(text, [(sentence, rewritten(doc, [each.change]))]))
        for each in proposals
    )
    return Choice(Span(sentence.start + match.span.start, sentence.start + match.span.end), remark, options)
