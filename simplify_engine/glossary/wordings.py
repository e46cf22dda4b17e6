"""From a word as an editor typed it to what the lexicon would say of it: its gender, its plural, its particle."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from typing import TypeVar

from simplify_engine.checks.stems import function_words
from simplify_engine.glossary.notation import Written
from simplify_engine.lexicon.entries import entries
from simplify_engine.lexicon.prepositions import after_pronoun
from simplify_engine.lexicon.wordings import Adjective, Noun, Verb, Wording
from simplify_engine.substitution.forms import Slot, frequency, lemma_of
from simplify_engine.tables import read_table
from simplify_engine.text.adjectives import bare_adjective, inflect_adjective
from simplify_engine.text.parsing import parse_all
from simplify_engine.text.verbs import Form, conjugate, infinitive_of, takes_zijn

W = TypeVar("W", Noun, Verb, Adjective)

_PLURAL = Slot("nl", "N|mv")
_FRAMES = (("Hij ziet uw {}.", 3), ("Dat is een {}.", 3), ("Zonder {} gaat het niet.", 1))
_COMMON = 3e-6
"""As a share of running text. The tagger has the gender of 99 in 100 such nouns right, if the frames agree."""
_ALWAYS_DE = re.compile(r"\w{3}(?:ing|heid|tie|teit)$")
_SHORTEST_PART = 3
_REMEMBERED = 4096


@cache
def _listed() -> dict[str, list[Wording]]:
    """Substitutes go first, since they are listed in their everyday sense."""
    found = defaultdict(list)
    substitutes = [wording for entry in entries() for wording in entry.substitutes]
    for wording in dict.fromkeys([*substitutes, *(entry.hard for entry in entries())]):
        plural = wording.form(plural=True) if isinstance(wording, Noun) else None
        for label in {wording.label, plural or wording.label}:
            found[label].append(wording)
    return dict(found)


def _listed_as(sort: type[W], words: str) -> W | None:
    found = [wording for wording in _listed().get(words, ()) if isinstance(wording, sort)]
    # A row may leave out a plural that would not suit its own hard word.
    return min(found, key=lambda wording: isinstance(wording, Noun) and not wording.plural, default=None)


@cache
def _hard_labels() -> frozenset[str]:
    return frozenset(entry.hard.label for entry in entries())


def is_listed_as_hard(words: str) -> bool:
    return words in _hard_labels()


def is_preposition(word: str) -> bool:
    return after_pronoun(word) is not None or word in ("onder", "zonder", "per", "via")


def head_of(words: list[str]) -> int:
    """Where the noun stands in "eigen bijdrage" or "last onder dwangsom"."""
    return next((at - 1 for at, word in enumerate(words) if at and is_preposition(word)), len(words) - 1)


def possible_plurals(noun: str) -> set[str]:
    """Its plural is among these. A short vowel may stay short or grow long: bakken, daken."""
    regular = inflect_adjective(noun).removesuffix("e") + "en"
    irregular = (noun.removesuffix(end) + plural for end, plural in _irregular_plurals() if noun.endswith(end))
    return {f"{noun}s", f"{noun}'s", f"{noun}en", regular, re.sub("heid$", "heden", noun), *irregular} - {noun}


@cache
def _irregular_plurals() -> list[tuple[str, str]]:
    return [(row["singular"], row["plural"]) for row in read_table("nl/plurals.tsv")]


def spelt_as_verb(written: Written) -> Verb | None:
    """What the words would be as a verb, though they may as well be a plural noun."""
    words = written.words.lower().split()
    preposition = words.pop() if len(words) > 1 and is_preposition(words[-1]) else ""
    if written.article or not re.fullmatch(r"[a-zà-ÿ]+(?:en|aan)", words[-1]):
        return None
    zijn = takes_zijn(words[-1])
    verb, particle = conjugate(words[-1], Form.INFINITIVE)
    notation = " ".join([*words[:-1], f"{particle}|{verb}" if particle else verb])
    try:
        return Verb.read(notation + f" +{preposition}" * bool(preposition) + " (zijn)" * zijn)
    except ValueError:
        return None


@lru_cache(_REMEMBERED)
def as_verb(written: Written) -> Verb | None:
    if listed := _listed_as(Verb, written.words):
        return None if written.article else listed
    verb = spelt_as_verb(written)
    is_attested = verb and (verb.verb.endswith("eren") or infinitive_of(verb.verb, Form.INFINITIVE))
    return verb if is_attested and not _listed_as(Noun, written.words) else None


def as_adjective(written: Written) -> Adjective | None:
    if listed := _listed_as(Adjective, written.words):
        return listed
    words = written.words.split()
    if _is_another_sort(written) or is_preposition(words[0]) or len(words) > 2 or words[-1] in function_words("nl"):
        return None
    bare = bare_adjective(words[-1]) if words[-1].endswith("e") else None
    adjective = Adjective.read(" ".join([*words[:-1], bare or words[-1]]))
    # An adverb such as misschien has no form with an ending.
    return adjective if frequency(adjective.inflected, "nl") or not frequency(adjective.label, "nl") else None


def _is_another_sort(written: Written) -> bool:
    return bool(written.article or _listed_as(Noun, written.words) or as_verb(written))


@lru_cache(_REMEMBERED)
def as_noun(written: Written) -> tuple[Noun, bool] | None:
    """With whether its gender is sure."""
    words = written.words.split()
    if (listed := _listed_as(Noun, written.words)) and not written.plural:
        is_singular = written.words == listed.label and listed.singular
        return replace(listed, neuter=written.article == "het") if written.article and is_singular else listed, True
    head = words[at := head_of(words)]
    if not written.article and (head in function_words("nl") or not _may_be_noun(head)):
        return None
    adjectives = [bare_adjective(word) if word.endswith("e") else word for word in words[:at]]
    if not all(adjectives) or any(word in function_words("nl") or is_preposition(word) for word in words[:at]):
        return None
    singular, plural = (head, written.plural) if written.plural else _numbers(head)
    neuter, sure = (written.article == "het", True) if written.article and singular == head else _gender(singular)
    before, after = "".join(f"{{{word}}} " for word in adjectives), "".join(f" {word}" for word in words[at + 1 :])
    return Noun(neuter, singular, plural, before, after), sure


def is_noun(written: Written) -> bool:
    """Whether it can hardly be anything else."""
    if listed := _listed().get(written.words):
        return bool(written.article) or all(isinstance(wording, Noun) for wording in listed)
    return bool(written.article) or (" " not in written.words and all(_tagged(written.words)))


def _may_be_noun(word: str) -> bool:
    listed = [wording for wording in _listed().get(word, ()) if not isinstance(wording, Verb)]
    return any(isinstance(wording, Noun) for wording in listed) if listed else any(_tagged(word))


def _last_parts(word: str) -> list[tuple[str, str]]:
    """The word itself, then each way to read it as a compound, which has the gender and plural of its last part."""
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    opens = (cut for cut in cuts if word[cut - 1] == "-" or _opens_compound(word[:cut]))
    return [
        ("", word),
        *((word[:cut], word[cut:]) for cut in opens if len(word) - cut > 3 or _listed_as(Noun, word[cut:])),
    ]


def _opens_compound(start: str) -> bool:
    return max(frequency(start, "nl"), frequency(start.removesuffix("s"), "nl")) >= _COMMON / len(start)


def _numbers(word: str) -> tuple[str, str | None]:
    for start, last in _last_parts(word):
        if listed := _listed_as(Noun, last):
            return start + (listed.singular or last), listed.plural and start + listed.plural
        if "|mv" in _tagged(last)[2] and (singular := lemma_of(last, _PLURAL)) != last:
            return start + singular, word
        plural = max(sorted(possible_plurals(last)), key=lambda plural: frequency(plural, "nl"))
        if frequency(plural, "nl") and "|mv" in _tagged(plural)[2]:
            return word, start + plural
    return word, None


def _gender(noun: str) -> tuple[bool, bool]:
    """Whether it takes het, and whether that is sure."""
    if _ALWAYS_DE.search(noun):
        return False, True
    for _start, last in _last_parts(noun):
        if (listed := _listed_as(Noun, last)) and listed.singular == last:
            return listed.neuter, True
        if frequency(last, "nl") >= _COMMON and len(tags := set(_tagged(last))) == 1 and "|ev" in min(tags):
            return "onz" in min(tags), True
    return "onz" in _tagged(noun)[0], False


@lru_cache(_REMEMBERED)
def _tagged(word: str) -> tuple[str, ...]:
    """Its tag in each frame, or nothing where it is not taken for a noun."""
    docs = parse_all([frame.format(word) for frame, _at in _FRAMES])
    tags = (doc[at].tag_ for doc, (_frame, at) in zip(docs, _FRAMES, strict=True))
    return tuple(tag if tag.startswith("N|") else "" for tag in tags)
