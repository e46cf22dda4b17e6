"""A text as the meaning checks see it: clauses, their content, and the cue words of data/LANG/meaning."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.checks.findings import Finding, Severity
from simplify_engine.checks.stems import holds, stems_in, synonyms
from simplify_engine.tables import read_table
from simplify_engine.text.facts import Fact, find_facts
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import blanked, folded
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc

NEGATIVES = ("not", "denial", "implied not", "un-")
BOUND_SIDES = ("at most", "below", "until", "at least", "above", "about")


@dataclass(frozen=True, eq=False)
class Clause:
    span: Span
    stems: frozenset[str]
    synonyms: frozenset[str]

    def shared(self, other: Clause) -> int:
        return len(self.stems & (other.stems | other.synonyms))


class Cue(NamedTuple):
    name: str
    words: str
    span: Span
    clause: Clause


@cache
def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern or '(?!)'})(?!\w)")


@cache
def cue_rows(lang: Lang, name: str) -> list[str]:
    return [row["pattern"] for row in read_table(f"{lang}/meaning/cues.tsv") if row["name"] == name]


@cache
def cue_pattern(lang: Lang, name: str) -> re.Pattern[str]:
    return whole_words("|".join(cue_rows(lang, name)))


class Reading:
    def __init__(self, doc: Doc, lang: Lang) -> None:
        self.doc, self.lang, self.text = doc, lang, doc.text
        self.facts: list[Fact] = find_facts(self.text, lang)
        self.lower = folded(self.text)
        self._cues: dict[str, list[Cue]] = {}
        # In "niet alleen" and "zo snel mogelijk" the cue words do not mean what they usually do.
        message = self._blanked(self.lower, "says nothing")
        self._literal = self._blanked(message, "idiom")
        firm = (fact.span for fact in self.facts if not fact.loose)
        self.content = list(stems_in(blanked(message, firm), lang))
        self.stems = frozenset(stem for stem, _ in self.content)

    def _blanked(self, text: str, name: str) -> str:
        return blanked(text, (Span(*match.span()) for match in cue_pattern(self.lang, name).finditer(text)))

    def cues(self, *names: str, within: Clause | None = None) -> list[Cue]:
        for name in names:
            if name not in self._cues:
                self._cues[name] = self.find(cue_pattern(self.lang, name), name)
        return [cue for name in names for cue in self._cues[name] if within is None or cue.clause is within]

    def find(self, pattern: re.Pattern[str], name: str = "") -> list[Cue]:
        spans = (Span(*match.span()) for match in pattern.finditer(self._literal))
        return [Cue(name, span.of(self.text), span, self.clause_at(span.start)) for span in spans]

    def new_cues(self, other: Reading, *names: str) -> list[Cue]:
        """The cues whose very words the other text has less often."""
        theirs = [cue.words.lower() for cue in other.cues(*names)]
        new = []
        for cue in self.cues(*names):
            if cue.words.lower() in theirs:
                theirs.remove(cue.words.lower())
            else:
                new.append(cue)
        return new

    @property
    def size(self) -> int:
        """The most that it has of any one sort of thing that is compared each with each."""
        sorts = NEGATIVES, BOUND_SIDES, ("must", "need", "may", "can", "right", "advice", "and", "or")
        return max(len(self.clauses), len(self.facts), *(len(self.cues(*names)) for names in sorts))

    def is_question(self, clause: Clause) -> bool:
        return clause.span.of(self.text).rstrip().endswith("?")

    def is_negated(self, clause: Clause) -> bool:
        return bool(self.cues("not", within=clause))

    @cached_property
    def clauses(self) -> list[Clause]:
        """Cut at each sentence's end, and at a comma or a conjunction that has a verb on either side."""
        verbs = [token.idx for token in self.doc if token.pos_ in ("VERB", "AUX") and "prenom" not in token.tag_]
        masked = blanked(self.lower, (fact.span for fact in self.facts))
        stops = [
            match.end()
            for match in re.finditer(r"[?!;\n]|\.(?= +[A-Z'\"‘“])", blanked(self.text, (f.span for f in self.facts)))
        ]
        joints = [match.start() for match in re.finditer(rf",|{cue_pattern(self.lang, 'joint').pattern}", masked)]
        marks = sorted({*stops, *joints, len(self.text)})
        starts = [0]
        for index, mark in enumerate(marks[:-1]):
            has_verbs = (
                bisect_right(verbs, starts[-1] - 1) < bisect_right(verbs, mark) < bisect_right(verbs, marks[index + 1])
            )
            is_gapped = masked[mark] == "," and cue_pattern(self.lang, "verb left out").match(masked, mark + 2)
            if mark in stops or has_verbs or is_gapped or masked.startswith(("maar ", "but "), mark):
                starts.append(mark)
        spans = [Span(*ends) for ends in zip(starts, [*starts[1:], len(self.text)], strict=True)]
        stems = [frozenset(stem for stem, at in self.content if at.overlaps(span)) for span in spans]
        return [Clause(span, own, self._synonyms(own)) for span, own in zip(spans, stems, strict=True)]

    def _synonyms(self, stems: frozenset[str]) -> frozenset[str]:
        return frozenset(other for stem in stems for other in synonyms(self.lang).get(stem, ()))

    def clause_at(self, position: int) -> Clause:
        return self.clauses[bisect_right(self.clauses, position, key=lambda clause: clause.span.start) - 1]

    def closest(self, clause: Clause) -> list[Clause]:
        """The clauses of this text that share most with a clause of the other."""
        best = max(map(clause.shared, self.clauses))
        return [own for own in self.clauses if best and clause.shared(own) == best]

    def counterpart(self, clause: Clause) -> Clause | None:
        closest = self.closest(clause)
        return closest[0] if len(closest) == 1 else None

    def has_stem(self, stem: str) -> bool:
        return holds(self.stems, stem)


def warning(kind: str, message: str, old: Cue | None = None, new: Cue | None = None) -> Finding:
    """The message may name the cues as {old} and {new}."""
    message = message.format(old=old.words if old else "", new=new.words if new else "")
    return Finding("meaning", kind, Severity.WARNING, message, (old.span,) if old else (), (new.span,) if new else ())
