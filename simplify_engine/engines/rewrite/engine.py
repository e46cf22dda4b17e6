"""The rewrite engine: plain words first, then notation, then the sentence rules."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import TYPE_CHECKING, Self

from simplify_engine.engines.base import Candidate, Engine, Sentence, Step
from simplify_engine.engines.learning import Habits, learn
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.engines.rewrite import english
from simplify_engine.engines.rewrite.letter import SHORT, Letter, we_in
from simplify_engine.engines.rewrite.notation import respellings
from simplify_engine.engines.rewrite.passage import Passage, Rewrite, Setting, Unsure
from simplify_engine.engines.rewrite.rules import POLISH, RULES, explanations
from simplify_engine.engines.rewrite.writing import divided, passages_of, written
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.knowledge import Knowledge
from simplify_engine.lexicon.protection import protected
from simplify_engine.text.parsing import Lang, parse_all, shared_parses
from simplify_engine.text.spans import Span, differences, replace_spans
from simplify_engine.text.tagged import Word, text_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

_QUOTATION = re.compile(r"[“„\"][^“”\"]*[”\"]|(?<!\w)[‘'](?![st]\b).*?[’'](?!\w)")
_LOOSE_QUOTE = re.compile(r"[“”„\"]|(?<!\w)[‘'](?![st]\b)\w|[.?!][’']")
_MOST_WORDS = 120
"""Beyond this it is a list or a table run together, in which no rule could be sure."""


class RewriteEngine(Engine):
    name = "rewrite"

    def __init__(self, lang: Lang, knowledge: Knowledge) -> None:
        super().__init__(lang, knowledge)
        self.lexical = LexicalEngine(lang, knowledge)
        self._letter = Letter()

    def for_letter(self, blocks: Sequence[Block]) -> Self:
        engine = copy(self)
        engine.lexical = self.lexical.for_letter(blocks)
        engine._letter = Letter.of(blocks)
        return engine

    def remedy(self) -> str | None:
        return self.lexical.remedy()

    def draft(self, sentences: Sequence[Sentence]) -> list[list[Candidate]]:
        with shared_parses():
            worded = self.lexical.draft(sentences)
            if self.lang == "en":
                docs = parse_all([sentence.text for sentence in sentences], "en")
                return [english.rewritten(*each, self.name) for each in zip(sentences, docs, worded, strict=True)]
            habits = learn(self.knowledge)
            drafts = [
                _Draft(sentence, self._letter, habits, found) for sentence, found in zip(sentences, worded, strict=True)
            ]
            for draft, doc in zip(drafts, parse_all([sentence.text for sentence in sentences]), strict=True):
                draft.respell(doc)
            for draft, doc in zip(drafts, parse_all([draft.text for draft in drafts]), strict=True):
                draft.apply_rules(doc, self._setting(draft.sentence))
        return [draft.candidates() for draft in drafts]

    def _setting(self, sentence: Sentence) -> Setting:
        lead_up = f"{sentence.before} {sentence.text}"
        text = f"{lead_up} {sentence.after}"
        we = self.knowledge.sender or we_in(sentence.text) or we_in(text) or self._letter.we
        may_split = sentence.kind in (Kind.PARAGRAPH, Kind.FOOTNOTE)
        return Setting(text, lead_up, we or "we", may_split, self._letter, speaks_as_we=bool(we))


class _Draft:
    def __init__(self, sentence: Sentence, letter: Letter, habits: Habits, worded: Sequence[Candidate]) -> None:
        self.sentence = sentence
        self.letter = letter
        self.habits = habits
        self.text = worded[0].text if worded else sentence.text
        self.steps = list(worded[0].steps) if worded else []

    def candidates(self) -> list[Candidate]:
        steps = tuple(sorted(self.steps, key=lambda step: step.span))
        return [Candidate(self.text, RewriteEngine.name, steps)] if steps else []

    def respell(self, source: Doc) -> None:
        found = list(respellings(source.text))
        if not found:
            return
        changed = differences(source.text, self.text)
        # An abbreviation such as t/m is protected for its own slash.
        own = {each.span for each in found if each.rule == "abbreviation"}
        untouchable = [*(span for span in protected(source) if span not in own), *(old for old, _new in changed)]
        replacements = []
        for rule, span, replacement in found:
            step = Step(f"{rule}:{span.start}", span, replacement, explanations()[rule])
            if not any(map(span.overlaps, untouchable)) and self._is_wanted(step):
                self.steps.append(step)
                start = _follow(span.start, changed)
                replacements.append((Span(start, start + span.end - span.start), replacement))
        self.text = replace_spans(self.text, replacements)

    def apply_rules(self, doc: Doc, setting: Setting) -> None:
        if len(doc) > _MOST_WORDS or _is_quoted(self.sentence):
            return
        count = len(self.steps)
        passages = [done for passage in passages_of(doc, setting) for done in self._rewritten(passage)]
        if len(self.steps) > count:
            self.text = text_of(written(passages))

    def _rewritten(self, passage: Passage) -> Iterator[Passage]:
        """Applies the first rule that fits, and starts again on what it gives."""
        for rule in RULES:
            for clause in passage.clauses:
                try:
                    rewrite = rule(passage, clause)
                except Unsure:
                    continue
                parts = divided(passage, rewrite.words)
                if (step := self._step(passage, rewrite, parts)) and self._is_wanted(step):
                    self.steps.append(step)
                    for part in parts:
                        yield from self._rewritten(part)
                    return
        yield passage

    def _step(self, passage: Passage, rewrite: Rewrite, parts: Sequence[Passage]) -> Step | None:
        # A word that another rule wrote has no place in the source, so it cannot carry a step.
        if rewrite.anchor.span is None or self._stays_plain(rewrite.rule):
            return None
        old, new = _without_common_ends(written([passage]), written(parts))
        spans = [word.span for word in (*old, rewrite.anchor) if word.span]
        back = differences(self.text, self.sentence.text)
        span = Span(_follow(min(spans).start, back), _follow(max(spans).end, back, is_end=True))
        key = f"{rewrite.rule}:{_follow(rewrite.anchor.span.start, back)}"
        return Step(key, span, text_of(new), explanations()[rewrite.rule])

    def _stays_plain(self, rule: str) -> bool:
        if rule not in POLISH or (rule == "u-form" and self.letter.asks_for_hebt(self.sentence)):
            return False
        return not self.steps and not self.sentence.undone and len(self.text.split()) <= SHORT

    def _is_wanted(self, step: Step) -> bool:
        if step.key in self.sentence.undone or any(step.key == taken.key for taken in self.steps):
            return False
        old = step.span.of(self.sentence.text)
        return not self.habits.rejects(old) and not self.habits.glossary.is_lost(old, step.replacement)


def _is_quoted(sentence: Sentence) -> bool:
    """Whether a quotation runs into or out of the sentence. One that lies within it is a single word to the rules."""
    return any(_LOOSE_QUOTE.search(_QUOTATION.sub("", text)) for text in (sentence.before, sentence.text))


def _without_common_ends(old: Sequence[Word], new: Sequence[Word]) -> tuple[Sequence[Word], Sequence[Word]]:
    while old and new and old[0].text == new[0].text:
        old, new = old[1:], new[1:]
    while old and new and old[-1].text == new[-1].text:
        old, new = old[:-1], new[:-1]
    return old, new


def _follow(position: int, changed: Sequence[tuple[Span, Span]], is_end: bool = False) -> int:
    """Where a position in one text lies in another. Inside changed words it moves to their start or end."""
    shift = 0
    for old, new in changed:
        if position < old.start or (is_end and position == old.start):
            break
        if position < old.end:
            return new.end if is_end else new.start
        shift = new.end - old.end
    return position + shift
