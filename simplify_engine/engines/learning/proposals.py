"""Glossary entries that editors have as good as written: a swap that they keep making, or keep undoing."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.checks.stems import stem
from simplify_engine.engines.learning.examples import EVERYDAY, Swap, frequency, may_be_a_detail, may_replace, swap_of
from simplify_engine.engines.learning.fitting import forms_of, is_lone_verb
from simplify_engine.engines.learning.revisions import LONGEST_SOURCE, Edit, Phrase, Revision
from simplify_engine.engines.learning.roles import Role, shown_gender
from simplify_engine.engines.telling_words import Outlines
from simplify_engine.glossary import Glossary, notation
from simplify_engine.indexing.groups import giving_way
from simplify_engine.knowledge import Term, VerifiedPair
from simplify_engine.text.adjectives import bare_adjective
from simplify_engine.text.parsing import shared_parses
from simplify_engine.text.verbs import infinitive_of

if TYPE_CHECKING:
    from spacy.tokens import Span as Words

TIMES = 3
"""In as many different sentences, and in more than half of those in which editors had the choice."""
TIMES_BY_HAND = 2
"""After that the engines make the swap themselves, and approving their drafts bears it out."""
EXAMPLES_PARSED = 4
MOST_PROPOSALS = 30


class Approved(NamedTuple):
    source: str
    started_from: str
    """The draft that the editor started from. If she took the original, the first draft that she turned down."""
    simple: str


@dataclass(frozen=True)
class Proposal:
    term: Term
    times: int
    out_of: int
    example: VerifiedPair
    """The latest sentence in which an editor made the swap, or the draft whose swap she undid and what she approved."""


class _Instance(NamedTuple):
    revision: Revision
    edit: Edit
    approved: Approved

    @property
    def phrases(self) -> tuple[Phrase, Phrase]:
        revision, edit = self.revision, self.edit
        return revision.old[edit.start : edit.end], revision.new[edit.new_start : edit.new_end]


@dataclass
class _Evidence:
    """By the stems of the old words and of the new, so that the forms of a word count together."""

    made: dict[tuple[Phrase, Phrase], list[_Instance]] = field(default_factory=lambda: defaultdict(list))
    by_hand: Counter[tuple[Phrase, Phrase]] = field(default_factory=Counter)
    undone: dict[Phrase, list[_Instance]] = field(default_factory=lambda: defaultdict(list))
    drafted: Counter[Phrase] = field(default_factory=Counter)
    sources: list[str] = field(default_factory=list)
    _stems: dict[str, str] = field(default_factory=dict)

    def add(self, approved: Approved) -> None:
        source, started_from, simple = approved
        drafted = Revision.of(VerifiedPair(source, started_from))
        final = drafted if simple == started_from else Revision.of(VerifiedPair(source, simple))
        self.sources.append(_joined(self._stemmed(drafted.old)))
        by_engine = self._swaps(drafted, approved)
        for old, _new in by_engine:
            self.drafted[old] += 1
        for swap, instance in (by_engine if final is drafted else self._swaps(final, approved)).items():
            self.made[swap].append(instance)
            self.by_hand[swap] += swap not in by_engine
        if final is drafted:
            return
        for (old, _new), instance in by_engine.items():
            if _joined(old) in _joined(self._stemmed(final.new)):
                self.undone[old].append(instance)

    def sightings(self, old: Phrase) -> int:
        wanted = _joined(old)
        return sum(wanted in source for source in self.sources)

    def _swaps(self, revision: Revision, approved: Approved) -> dict[tuple[Phrase, Phrase], _Instance]:
        instances = (_Instance(revision, edit, approved) for edit in revision.swaps() if edit.new_end > edit.new_start)
        return {(self._stemmed(each.phrases[0]), self._stemmed(each.phrases[1])): each for each in instances}

    def _stemmed(self, phrase: Phrase) -> Phrase:
        return tuple(self._stems.get(word) or self._stems.setdefault(word, stem(word, "nl")) for word in phrase)


def _joined(phrase: Phrase) -> str:
    return f" {' '.join(phrase)} "


def propose(latest_first: Sequence[Approved], glossary: Glossary, dismissed: Collection[Term] = ()) -> list[Proposal]:
    """The best supported first, one for each word, and none for a word that the glossary has."""
    evidence, outlines, seen = _Evidence(), Outlines(), set()
    for approved in giving_way(latest_first):
        # A standard sentence that went to a hundred citizens is one sentence.
        if len(approved.source) <= LONGEST_SOURCE and (outline := outlines.of(approved.source)) not in seen:
            seen.add(outline)
            evidence.add(approved)
    unwanted = {(notation.key(term.word), notation.key(term.preferred)) for term in dismissed}
    found: dict[str, Proposal] = {}
    with shared_parses():
        for instances, out_of, is_undone in sorted(_candidates(evidence), key=lambda each: -len(each[0])):
            if len(found) == MOST_PROPOSALS:
                break
            if glossary.term_for(" ".join(instances[0].phrases[0])):
                continue
            if proposal := _proposal(instances, out_of, is_undone):
                word, preferred = notation.key(proposal.term.word), notation.key(proposal.term.preferred)
                if not glossary.term_for(word) and (word, preferred) not in unwanted:
                    found.setdefault(word, proposal)
    return list(found.values())


def _candidates(evidence: _Evidence) -> Iterator[tuple[list[_Instance], int, bool]]:
    for (old, new), made in evidence.made.items():
        if evidence.by_hand[old, new] < TIMES_BY_HAND:
            continue
        if (
            old != new
            and len(made) >= TIMES
            and _may_be_entry(made)
            and 2 * len(made) > (seen := evidence.sightings(old))
        ):
            yield made, seen, False
    for old, undone in evidence.undone.items():
        if len(undone) >= TIMES and 2 * len(undone) > evidence.drafted[old]:
            yield undone, evidence.drafted[old], True


def _may_be_entry(made: Sequence[_Instance]) -> bool:
    old, new = made[0].phrases
    enough = len(made) > TIMES or not may_be_a_detail(old, new, "nl")
    return enough and frequency(old, "nl") < EVERYDAY and may_replace(old, new, "nl")


def _proposal(instances: Sequence[_Instance], out_of: int, is_undone: bool) -> Proposal | None:
    """None if the words are a name or a fact, or only changed as part of a larger rewrite."""
    tried = [(swap_of(each.revision, each.edit, "nl"), each.approved) for each in instances[:EXAMPLES_PARSED]]
    sound = [(swap, approved) for swap, approved in tried if swap]
    if len(sound) < len(tried) / 2:
        return None
    terms = [_term(swap) for swap, _approved in sound]
    # A singular with its article says the most.
    term = max(terms, key=lambda term: (bool(notation.read(term.preferred).article), -len(term.word)))
    source, started_from, simple = sound[0][1]
    if is_undone:
        return Proposal(Term(term.word), len(instances), out_of, VerifiedPair(started_from, simple))
    return Proposal(term, len(instances), out_of, VerifiedPair(source, simple))


def _term(swap: Swap) -> Term:
    preferred = _dictionary_form(swap.new, swap.role) if swap.new else ""
    gender = shown_gender(swap.new[-1]) if swap.new and swap.role == Role("noun", "singular") else None
    return Term(_dictionary_form(swap.old, swap.role), f"{gender} {preferred}" if gender else preferred)


def _dictionary_form(words: Words, role: Role) -> str:
    text = words.text.lower()
    if is_lone_verb(words, role):
        return next(filter(None, (infinitive_of(text, form) for form in forms_of(words[0]))), text)
    return (role == Role("adjective", "e") and bare_adjective(text)) or text
