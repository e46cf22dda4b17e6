"""Weighing how often editors made a change against how often they left the phrase alone."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import nsmallest
from typing import TYPE_CHECKING, cast
from weakref import WeakKeyDictionary
from zlib import crc32

from simplify_engine.engines.learning.examples import (
    EVERYDAY,
    Example,
    example_of,
    frequency,
    may_be_a_detail,
    may_replace,
    untouchable,
)
from simplify_engine.engines.learning.fitting import fit, forms_of, is_lone_verb
from simplify_engine.engines.learning.revisions import LONGEST_PHRASE, WORD, Edit, Phrase, Revision, phrase_of
from simplify_engine.engines.learning.roles import Role, role_of
from simplify_engine.engines.learning.sightings import Revisions, Sighting
from simplify_engine.glossary import Glossary
from simplify_engine.glossary.sender import other_senders
from simplify_engine.i18n import gettext as _
from simplify_engine.text.parsing import Lang, shared
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import Form, conjugate, infinitive_of

if TYPE_CHECKING:
    from spacy.tokens import Doc
    from spacy.tokens import Span as Words

TIMES_MADE = 2
SHARE_MADE = 0.3
"""Of all sightings, including those in which the phrase was replaced otherwise or lost in a larger rewrite."""
DOUBT = 1
"""One edit may be a whim, so that 2 of 3 make a habit, and 2 of 4 do not."""
TIMES_KEPT = 4
SHARE_KEPT = 0.85
EXAMPLES_PARSED = 6
ANY_FORM = "any"


@dataclass(frozen=True)
class Substitution:
    span: Span
    replacement: str
    """Empty if the words go. Closing the gap and passing on their capital is for whoever applies it."""
    why: str


@dataclass(frozen=True)
class _Habit:
    """One replacement for one phrase in one role."""

    old: Phrase
    new: Phrase
    role: Role
    lang: Lang
    made: Sequence[Sighting]
    seen: Sequence[Sighting]

    @cached_property
    def examples(self) -> list[Example]:
        """None at all if most of the edits do not stand by themselves."""
        # A fixed sample rather than the latest few, so that another approval seldom costs another parse.
        sample = nsmallest(EXAMPLES_PARSED, self.made, key=lambda made: crc32(ascii(made.revision.old).encode()))
        tried = [_example(made.revision, made.edit, self.lang) for made in self.made if made.edit and made in sample]
        sound = [example for example in tried if example]
        if len(sound) < len(tried) / 2:
            return []
        return [example for example in sound if self.role in (example.role, example.role._replace(form=ANY_FORM))]

    def support(self, before: str, after: str) -> tuple[int, int] | None:
        """How often it was made and seen, in the widest context that bears it out between these two words."""
        beside = [
            (before, [sighting for sighting in self.seen if sighting.before == before]),
            (after, [sighting for sighting in self.seen if sighting.after == after]),
        ]
        if any(self._refused(sightings) for _word, sightings in beside):
            return None
        contexts: list[Sequence[Sighting]] = [self.seen] if frequency(self.old, self.lang) < EVERYDAY else []
        contexts += [sightings for word, sightings in beside if word and frequency((word,), self.lang) < EVERYDAY]
        return next(((self._made(context), len(context)) for context in contexts if self._borne_out(context)), None)

    def _made(self, sightings: Sequence[Sighting]) -> int:
        return len(set(self.made).intersection(sightings))

    def _refused(self, sightings: Sequence[Sighting]) -> bool:
        kept = sum(sighting.kept for sighting in sightings)
        return kept >= TIMES_MADE and kept > self._made(sightings)

    def _borne_out(self, sightings: Sequence[Sighting]) -> bool:
        """It must also lead any other replacement clearly, or the right one depends on the sentence."""
        made, kept = self._made(sightings), sum(sighting.kept for sighting in sightings)
        rivals = Counter(other.replacement for other in set(sightings).difference(self.made) if other.edit)
        lead = TIMES_MADE + (self.role.part == "noun" and may_be_a_detail(self.old, self.new, self.lang))
        if made < max(rivals.values(), default=0) + lead:
            return False
        return made > kept and made >= SHARE_MADE * len(sightings) + DOUBT


@dataclass(frozen=True)
class Habits:
    """Examples are parsed only when their phrase turns up in a sentence, and then once. The glossary goes first."""

    revisions: Revisions
    glossary: Glossary

    def rejects(self, words: str) -> bool:
        """Whether the glossary leaves these words alone, or editors saw them often and nearly always kept them."""
        if term := self.glossary.term_for(words):
            return not term.preferred
        sightings = self.revisions.sightings(phrase_of(words))
        kept = sum(sighting.kept for sighting in sightings)
        return kept >= TIMES_KEPT and kept >= SHARE_KEPT * len(sightings)

    @shared
    def substitutions(self, doc: Doc) -> list[Substitution]:
        """In reading order and not overlapping. A longer phrase goes before the words in it."""
        found = self._senders(doc)
        if not self.revisions.replaced:
            return found
        for span, before, after in self._phrases(doc):
            words = doc.char_span(*span)
            substitution = words and self._substitution(words, before, after)
            if (
                substitution
                and self._suits_glossary(substitution, span.of(doc.text))
                and not any(substitution.span.overlaps(other.span) for other in found)
            ):
                found.append(substitution)
        return sorted(found, key=lambda substitution: substitution.span)

    def _senders(self, doc: Doc) -> list[Substitution]:
        sender = self.glossary.sender
        why = _("The house style is '{word}'.").format(word=sender)
        return [Substitution(span, sender, why) for span in other_senders(doc, sender)]

    def _suits_glossary(self, substitution: Substitution, old: str) -> bool:
        term = self.glossary.term_for(substitution.replacement.rpartition(" ")[2])
        return not self.glossary.favours(old) and not (term and term.preferred)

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
        return any(phrase in self.revisions.replaced for phrase in _spellings(verb, Role("verb")))

    def _substitution(self, words: Words, before: str, after: str) -> Substitution | None:
        role, lang = role_of(words), cast(Lang, words.doc.lang_)
        if role is None or not (spellings := _spellings(words, role)):
            return None
        key = spellings, role._replace(form=ANY_FORM) if is_lone_verb(words, role) else role, lang
        known = self.revisions.conclusions
        if key not in known:
            known[key] = self._habits(*key)
        for habit in known[key]:
            if (support := habit.support(before, after)) and not self._is_fenced(words) and habit.examples:
                replacement = habit.new[0] if habit.role.form == ANY_FORM else habit.examples[0].replacement
                fitted = fit(words, role, replacement, habit.examples)
                return fitted and Substitution(*fitted, _why(habit, *support))
        return None

    def _is_fenced(self, words: Words) -> bool:
        terms = (span for mention in self.glossary.mentions(words.doc) for span in mention.spans)
        return any(map(Span(words.start_char, words.end_char).overlaps, [*untouchable(words.doc), *terms]))

    def _habits(self, spellings: Sequence[Phrase], role: Role, lang: Lang) -> list[_Habit]:
        """The most frequent first."""
        if sum(self.revisions.replaced[phrase] for phrase in spellings) < TIMES_MADE:
            return []
        seen = [sighting for phrase in spellings for sighting in self.revisions.sightings(phrase)]
        by_replacement = defaultdict(list)
        for sighting in seen:
            new = sighting.replacement
            if role.form == ANY_FORM:
                new = (infinitive,) if new and len(new) == 1 and (infinitive := infinitive_of(new[0])) else None
            if new is not None:
                by_replacement[new].append(sighting)
        return [
            _Habit(spellings[0], new, role, lang, made, seen)
            for new, made in sorted(by_replacement.items(), key=lambda item: -len(item[1]))
            if len(made) >= TIMES_MADE and may_replace(spellings[0], new, lang)
        ]


_examples: WeakKeyDictionary[Revision, dict[tuple[Edit, Lang], Example | None]] = WeakKeyDictionary()


def _example(revision: Revision, edit: Edit, lang: Lang) -> Example | None:
    known = _examples.setdefault(revision, {})
    if (edit, lang) not in known:
        known[edit, lang] = example_of(revision, edit, lang)
    return known[edit, lang]


def _spellings(words: Words, role: Role) -> tuple[Phrase, ...]:
    """The phrase itself, or all forms of a lone verb, the infinitive first."""
    if not is_lone_verb(words, role):
        return (phrase_of(words.text),)
    infinitive = next(filter(None, (infinitive_of(words.text, form) for form in forms_of(words[0]))), None)
    return _forms(infinitive) if infinitive else ()


@lru_cache(maxsize=5000)
def _forms(infinitive: str) -> tuple[Phrase, ...]:
    return tuple(dict.fromkeys((conjugate(infinitive, form).joined,) for form in Form))


def _why(habit: _Habit, made: int, seen: int) -> str:
    if habit.new:
        return _("Editors made this change in {made} of {seen} sentences.").format(made=made, seen=seen)
    return _("Editors left this out in {made} of {seen} sentences.").format(made=made, seen=seen)
