"""Weighing how often editors made a change against how often they left the phrase alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from simplify_engine.engines.learning.examples import (
    Example,
    example_of,
    frequency,
    may_be_a_detail,
    may_replace,
    ordinary_words,
    untouchable,
)
from simplify_engine.engines.learning.fitting import fit, forms_of, is_lone_verb
from simplify_engine.engines.learning.revisions import LONGEST_PHRASE, WORD, Phrase, Revisions, Sighting, phrase_of
from simplify_engine.engines.learning.roles import Role, role_of
from simplify_engine.i18n import gettext as _
from simplify_engine.text.parsing import Lang
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import Form, conjugate, infinitive_of

if TYPE_CHECKING:
    from spacy.tokens import Doc
    from spacy.tokens import Span as Words

TIMES_MADE = 2
SHARE_MADE = 0.3
"""Of all sightings, including those in which the phrase was replaced otherwise or lost in a larger rewrite."""
TIMES_KEPT = 4
SHARE_KEPT = 0.85
EVERYDAY = 5.7
"""Zipf frequency. Words this common have many uses, so they only change beside the word that editors saw them with."""
EXAMPLES_PARSED = 6


@dataclass(frozen=True)
class Substitution:
    span: Span
    replacement: str
    why: str


@dataclass(frozen=True)
class _Habit:
    replacement: str
    made: frozenset[Sighting]
    seen: Sequence[Sighting]
    examples: Sequence[Example]
    times_needed: int
    needs_neighbour: bool

    def support(self, before: str, after: str, lang: Lang) -> tuple[int, int] | None:
        """How often it was made and seen, in the widest context that bears it out between these two words."""
        beside = {
            ("before", before): [sighting for sighting in self.seen if sighting.before == before],
            ("after", after): [sighting for sighting in self.seen if sighting.after == after],
        }
        for sightings in beside.values():
            made, kept = self._count(sightings)
            if kept >= TIMES_MADE and kept > made:
                return None
        telling = [found for (_side, word), found in beside.items() if word and frequency((word,), lang) < EVERYDAY]
        for sightings in telling if self.needs_neighbour else [list(self.seen), *telling]:
            made, kept = self._count(sightings)
            if made >= self.times_needed and made > kept and made >= SHARE_MADE * len(sightings):
                return made, len(sightings)
        return None

    def _count(self, sightings: Sequence[Sighting]) -> tuple[int, int]:
        return len(self.made.intersection(sightings)), sum(sighting.kept for sighting in sightings)


class Habits:
    """Examples are parsed only when their phrase turns up in a sentence, and then once."""

    def __init__(self, revisions: Revisions) -> None:
        self.revisions = revisions
        self._known: dict[tuple[tuple[Phrase, ...], Role, Lang], list[_Habit]] = {}

    def rejects(self, words: str) -> bool:
        """Whether editors saw these words often and nearly always kept them."""
        sightings = self.revisions.sightings(phrase_of(words))
        kept = sum(sighting.kept for sighting in sightings)
        return kept >= TIMES_KEPT and kept >= SHARE_KEPT * len(sightings)

    def substitutions(self, doc: Doc) -> list[Substitution]:
        """In reading order and not overlapping. A longer phrase goes before the words in it."""
        if not self.revisions.replaced:
            return []
        found: list[Substitution] = []
        fenced: list[Span] | None = None
        for span, before, after in self._phrases(doc):
            if fenced is None:
                fenced = untouchable(doc)
            words = ordinary_words(doc, span, fenced)
            substitution = words and self._substitution(words, before, after)
            if substitution and not any(substitution.span.overlaps(other.span) for other in found):
                found.append(substitution)
        return sorted(found, key=lambda substitution: substitution.span)

    def _phrases(self, doc: Doc) -> Iterator[tuple[Span, str, str]]:
        """Those that an editor has ever replaced, longest first, with the word on either side."""
        matches = list(WORD.finditer(doc.text))
        lower = ("", *(match.group().lower() for match in matches), "")
        verbs = {
            word.idx for word in doc if word.pos_ == "VERB" and self._replaced_in_any_form(doc[word.i : word.i + 1])
        }
        for length in range(LONGEST_PHRASE, 0, -1):
            for at in range(len(matches) - length + 1):
                span = Span(matches[at].start(), matches[at + length - 1].end())
                if lower[at + 1 : at + length + 1] in self.revisions.replaced or (length == 1 and span.start in verbs):
                    yield span, lower[at], lower[at + length + 1]

    def _replaced_in_any_form(self, verb: Words) -> bool:
        return not self.revisions.replaced.isdisjoint(_spellings(verb, Role("verb")))

    def _substitution(self, words: Words, before: str, after: str) -> Substitution | None:
        role, lang = role_of(words), cast(Lang, words.doc.lang_)
        if role is None or not (spellings := _spellings(words, role)):
            return None
        key = spellings, Role("verb") if is_lone_verb(words, role) else role, lang
        if key not in self._known:
            self._known[key] = self._habits(*key)
        for habit in self._known[key]:
            if support := habit.support(before, after, lang):
                fitted = fit(words, role, habit.replacement, habit.examples)
                return fitted and Substitution(*fitted, _why(habit, *support))
        return None

    def _habits(self, spellings: Sequence[Phrase], role: Role, lang: Lang) -> list[_Habit]:
        """The most frequent first. A verb's role without a form stands for all its forms."""
        seen = [sighting for phrase in spellings for sighting in self.revisions.sightings(phrase)]
        any_form = role == Role("verb")
        by_replacement = defaultdict(list)
        for sighting in seen:
            if (new := sighting.replacement) is not None:
                by_replacement[(infinitive_of(new[0]) or "",) if any_form and len(new) == 1 else new].append(sighting)
        habits = []
        for new, made in sorted(by_replacement.items(), key=lambda item: -len(item[1])):
            if len(made) < TIMES_MADE or not may_replace(spellings[0], new, lang):
                continue
            if any_form and (len(new) != 1 or not new[0]):
                continue
            tried = [example_of(s.revision, s.edit, lang) for s in made[:EXAMPLES_PARSED] if s.edit]
            sound = [example for example in tried if example]
            examples = [e for e in sound if e.role == role or (any_form and e.role.part == "verb")]
            if examples and len(sound) >= len(tried) / 2:
                doubtful = role.part == "noun" and may_be_a_detail(spellings[0], new, lang)
                everyday = frequency(spellings[0], lang) >= EVERYDAY
                replacement = new[0] if any_form else examples[0].replacement
                habits.append(_Habit(replacement, frozenset(made), seen, examples, TIMES_MADE + doubtful, everyday))
        return habits


def _spellings(words: Words, role: Role) -> tuple[Phrase, ...]:
    """The phrase itself, or all forms of a lone verb, the infinitive first."""
    if not is_lone_verb(words, role):
        return (phrase_of(words.text),)
    infinitive = next(filter(None, (infinitive_of(words.text, form) for form in forms_of(words[0]))), None)
    return tuple(dict.fromkeys((conjugate(infinitive, form).joined,) for form in Form)) if infinitive else ()


def _why(habit: _Habit, made: int, seen: int) -> str:
    if habit.replacement:
        return _("Editors made this change in {made} of {seen} sentences.").format(made=made, seen=seen)
    return _("Editors left this out in {made} of {seen} sentences.").format(made=made, seen=seen)
