"""Finding the passive voice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.text import verbs
from simplify_engine.text.clauses.clusters import auxiliary
from simplify_engine.text.clauses.reader import clauses_of
from simplify_engine.text.spans import Span
from simplify_engine.text.tagged import Verb, Word, stretches, words_of
from simplify_engine.text.verbs import Form

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Passive(NamedTuple):
    auxiliary: Span
    participle: Span


def find_passives(doc: Doc) -> list[Passive]:
    """Passives with worden, and those with zijn that name who acted. "De weg is afgesloten" only gives a state."""
    found = []
    for words in stretches(words_of(doc)):
        pairs = [(clause, clause.verbs(words)[-2:]) for clause in clauses_of(words)]
        for clause, pair in pairs:
            if is_passive(words, pair) and (
                auxiliary(words[pair[0]]) == "worden" or any(words[index].lower == "door" for index in clause.own)
            ):
                found.append((words[pair[0]], words[pair[1]]))
        if not pairs:
            found += _parsed_passives(words)
    return [Passive(helper.span, verb.span) for helper, verb in found if helper.span and verb.span]


def is_passive(words: Sequence[Word], pair: Sequence[int]) -> bool:
    """Whether the last two verbs of a clause are worden or zijn and a participle that makes them a passive."""
    if len(pair) != 2 or not words[pair[1]].can_be(Verb.PARTICIPLE) or words[pair[1] - 1].lower == "te":
        return False
    helper, infinitive = auxiliary(words[pair[0]]), verbs.infinitive_of(words[pair[1]].text, Form.PARTICIPLE)
    return helper == "worden" or (helper == "zijn" and infinitive is not None and not verbs.may_take_zijn(infinitive))


def _parsed_passives(words: Sequence[Word]) -> Iterator[tuple[Word, Word]]:
    for helper in words:
        if helper.role == "aux:pass" and auxiliary(helper) == "worden":
            yield from ((helper, verb) for verb in words if helper.depends_on(verb) and verb.verb is Verb.PARTICIPLE)
