"""The lexicon's hard words in a sentence, with the house's word in place of the lexicon's wherever it has one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from simplify_engine.checks.stems import function_words
from simplify_engine.glossary import notation, wordings
from simplify_engine.glossary.index import Glossary, Mention, bare_entry, serves_as_noun
from simplify_engine.glossary.notation import Written
from simplify_engine.i18n import gettext as _
from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.conditions import is_attributive
from simplify_engine.lexicon.entries import Entry
from simplify_engine.lexicon.finding import MOST_WORDS, find_matches
from simplify_engine.lexicon.matches import Match, VerbMatch, WordMatch
from simplify_engine.lexicon.wordings import Adjective, Noun, Phrase, Verb, Wording
from simplify_engine.substitution.changes import Unsure
from simplify_engine.substitution.dutch.nouns import put_noun
from simplify_engine.substitution.forms import frequency
from simplify_engine.text.parsing import parse
from simplify_engine.text.phrases import opens_sentence
from simplify_engine.text.verbs import may_take_zijn

if TYPE_CHECKING:
    from spacy.tokens import Doc

_COORDINATORS = ("en", "of", "maar", "want", "dus", "doch", "noch")
"""They leave the verb second, where other links send it to the end."""
_DEGREES = ("heel", "erg", "zeer", "te", "niet", "minder", "goed")
_PRONOUNS = ("ik", "wij", "we", "u", "hij", "zij", "ze", "ons")

Fitted = tuple[Wording, bool]
"""A substitute, and whether a draft may use it unasked."""


@dataclass(frozen=True, eq=False)
class HouseEntry(Entry):
    """A glossary term as it applies in one sentence."""


def house_matches(glossary: Glossary, doc: Doc) -> list[Match]:
    """As `find_matches`. A word to leave alone is a match without substitutes, so that nothing else takes it."""
    listed = find_matches(doc)
    if not glossary or len(doc) > MOST_WORDS:
        return listed
    found: list[Match] = []
    for mention in glossary.mentions(doc):
        words = set(mention.match.words)
        overlapping = [match for match in listed if not words.isdisjoint(match.words)]
        listed = [match for match in listed if match not in overlapping]
        around = next((match for match in overlapping if words <= set(match.words)), None)
        if mention.term.preferred:
            found.append(_preferred(mention, around))
        else:
            found.append(_kept(glossary, mention, around))
    listed = [match for match in listed if match.entry.legal or not glossary.favours(match.entry.hard.label)]
    return sorted([*found, *(_in_house_words(glossary, match) for match in listed)], key=lambda match: match.span)


def _house_entry(hard: Wording, explanation: str, fitted: Sequence[Fitted] = (), hints: Sequence[str] = ()) -> Entry:
    """Only the house's first choice is ever applied."""
    safe = tuple(wording for wording, sure in fitted[:1] if sure)
    offered = tuple(dict.fromkeys(wording for wording, _sure in fitted if wording not in safe))
    return HouseEntry(hard, safe, offered, tuple(hints), (), explanation, legal=False, example="")


def _kept(glossary: Glossary, mention: Mention, around: Match | None) -> Match:
    """The lexicon may still turn "bezwaar aantekenen" into "bezwaar maken"."""
    if around and len(around.words) > len(mention.match.words):
        safe, offered = (
            tuple(each for each in substitutes if glossary.stands_in(mention.term.word, each.label))
            for substitutes in (around.entry.safe, around.entry.offered)
        )
        if safe or offered or around.entry.legal:
            return replace(around, entry=replace(around.entry, safe=safe, offered=offered, hints=()))
    explanation = mention.term.explanation or _("The glossary says to leave this word alone.")
    return replace(mention.match, entry=_house_entry(mention.match.entry.hard, explanation))


def _preferred(mention: Mention, around: Match | None) -> Match:
    own, term = mention.match, mention.term
    options = [_without_opening_capital(option) for option in notation.options(term.preferred)]
    if around and len(around.words) > len(own.words) and not _only_adds_preposition(around, own):
        return around  # A set phrase, such as "ter beschikking stellen".
    # The lexicon does not say of every legal term that it is a noun.
    match = _classed(own) if not around or (around.entry.legal and isinstance(around.entry.hard, Phrase)) else around
    # The lexicon knows this word, and none of its rows fits here: it may have another sense.
    in_doubt = not around and wordings.is_listed_as_hard(own.entry.hard.label)
    first, last = match.words[0], match.words[-1]
    # An abbreviation's stop may be the sentence's too.
    is_glued = last.text == "." or (last.text[-1] == "." and last == last.doc[-1])
    # A name's capital would pass on to the new word.
    is_name = first.text[0].isupper() and not opens_sentence(first.doc.text, first.idx)
    match = _in_its_typed_number(match, own)
    fits = [None if is_glued or (is_name and option.words.islower()) else _fitted(match, option) for option in options]
    fitted = [(fit[0], fit[1] and not in_doubt and fit is fits[0]) for fit in fits if fit]
    others = [(wording, False) for wording in match.entry.substitutes]
    hints = [option.words for option, fit in zip(options, fits, strict=True) if not fit]
    advice = _("The glossary prefers '{word}'.").format(word=term.preferred)
    explanation = f"{advice} {term.explanation}".strip()
    return replace(match, entry=_house_entry(match.entry.hard, explanation, [*fitted, *others], hints))


def _without_opening_capital(option: Written) -> Written:
    """A spreadsheet starts each cell with a capital. A name keeps it."""
    words, lower = option.words, option.words.lower()
    if words == lower or words[1:] != lower[1:]:
        return option
    is_name = not frequency(lower, "nl") or parse(f"Hij ziet uw {lower}.")[3].pos_ == "PROPN"
    return option if is_name else option._replace(words=lower)


def _only_adds_preposition(around: Match, own: Match) -> bool:
    """The house wrote "beschikken, liever hebben", and the lexicon knows it as "beschikken over"."""
    return isinstance(around, VerbMatch) and isinstance(own, VerbMatch) and around.fixed == own.fixed


def _classed(match: Match) -> Match:
    """A term is a noun or an adjective if it is one in this sentence."""
    if not isinstance(match, WordMatch):
        return match
    label, texts = match.entry.hard.label, [word.lower_ for word in match.words]
    head = match.words[at := wordings.head_of(texts)]
    if serves_as_noun(head) and all("prenom" in word.tag_ for word in match.words[:at]):
        typed = label.split()[min(at, label.count(" "))]
        before, after = "".join(f"{text} " for text in texts[:at]), "".join(f" {text}" for text in texts[at + 1 :])
        articles = {word.lower_ for word in head.lefts if word.dep_ == "det"}
        neuter = bool(articles & {"het", "dit", "dat"}) or ("onz" in head.tag_ and not articles & {"de", "deze", "die"})
        plural = "|mv" in head.tag_ or head.lower_ != typed.lower()
        return WordMatch(bare_entry(Noun(neuter, typed, head.lower_, before, after)), match.words, plural)
    if len(texts) == 1 and (head.tag_.startswith("ADJ") or "prenom" in head.tag_) and head.pos_ in ("ADJ", "VERB"):
        marked = head.lower_.endswith("e") and (match.marked or "met-e" in head.tag_)
        return WordMatch(
            bare_entry(wordings.as_adjective(Written(label.lower())) or Phrase(label)), match.words, marked
        )
    return WordMatch(match.entry, match.words)


def _in_its_typed_number(match: Match, own: Match) -> Match:
    """If the house typed a plural, it says nothing of the singular: "gelden, liever geld"."""
    hard = match.entry.hard
    is_typed_plural = isinstance(match, WordMatch) and match.marked and isinstance(own, WordMatch) and not own.marked
    if not (isinstance(hard, Noun) and is_typed_plural):
        return match
    return replace(match, entry=replace(match.entry, hard=replace(hard, singular=None)))


def _fitted(match: Match, option: Written) -> Fitted | None:
    """None if the editor must rewrite the sentence to use it."""
    entry = match.entry
    listed = next((each for each in entry.substitutes if option.words in _labels(each)), None)
    if listed and not option.article:
        return listed, listed in entry.safe or not _lacks_article(match, listed)
    if option.words in entry.hints or "(" in option.words:
        return None
    if isinstance(match, VerbMatch):
        return _verb(match, option)
    if isinstance(match, WordMatch) and isinstance(entry.hard, Noun):
        return _noun(match, entry.hard, option)
    if isinstance(entry.hard, Adjective) and (adjective := wordings.as_adjective(option)):
        if not is_attributive(match.words[-1]):
            return adjective, True
        return (adjective, True) if all(word in _DEGREES for word in option.words.split()[:-1]) else None
    return _phrase(match, option)


def _labels(wording: Wording) -> tuple[str, ...]:
    return wording.label, replace(wording, preposition="").label if isinstance(wording, Verb) else ""


def _verb(match: VerbMatch, option: Written) -> Fitted | None:
    verb, hard = wordings.as_verb(option), match.entry.hard
    if not verb or not isinstance(hard, Verb):
        return None
    # "Dient te betalen" must lose its te with moeten, and "informeren over" may keep its over.
    if any(word.lower_ == "te" for child in match.verb.children if child.dep_ == "xcomp" for word in child.lefts):
        return None
    if hard.preposition and not verb.preposition and match.entry.substitutes:
        return replace(verb, preposition=hard.preposition), False
    if may_take_zijn(verb.particle + verb.verb) and hard.perfect_with_zijn:
        return replace(verb, perfect_with_zijn=True), True
    return verb, True


def _noun(match: WordMatch, hard: Noun, option: Written) -> Fitted | None:
    if not (found := wordings.as_noun(option)):
        return None
    noun, sure = found
    if not hard.singular and option.words != noun.form(plural=True):
        noun = replace(noun, plural=None)
    if _lacks_article(match, noun):
        return noun, False
    try:
        return noun, sure or put_noun(match, hard, noun) == put_noun(match, hard, replace(noun, neuter=not noun.neuter))
    except Unsure:
        return noun, False


def _lacks_article(match: Match, new: Wording) -> bool:
    """One can look for huisvesting, but not for woning. A heading does without, and so does a noun after als."""
    if not (isinstance(new, Noun) and new.plural and isinstance(match, WordMatch) and not match.marked):
        return False
    first = match.words[0]
    before = [*(word for own in match.words for word in own.lefts), *first.doc[: first.i][-1:]]
    is_determined = any(word.tag_.startswith(("LID", "VNW|bez", "TW")) or word.pos_ == "DET" for word in before)
    is_role = first.doc[: first.i][-1:].text.lower() in ("als", "per", "geen")
    return not is_determined and not is_role and any(map(clauses.is_verb, first.doc))


def _phrase(match: Match, option: Written) -> Fitted | None:
    old, new = [word.lower_ for word in match.words], option.words.split()
    has_verb = any(clauses.is_verb(word) and word.dep_ not in ("case", "fixed", "mark") for word in match.words)
    reorders = (old[-1] in _COORDINATORS) != (new[-1] in _COORDINATORS)
    needs_ending = is_attributive(match.words[-1]) and match.words[-1].pos_ in ("ADJ", "VERB")
    if reorders or needs_ending or option.words in _PRONOUNS or option.article:
        return None
    is_verb = new[-1] not in function_words("nl") and wordings.as_verb(option) is not None
    if is_verb and not has_verb:
        return None
    return Phrase(option.words), not has_verb or bool(match.entry.substitutes)


def _in_house_words(glossary: Glossary, match: Match) -> Match:
    """The lexicon must not bring in a word for which the house has a better one."""
    if not any(glossary.term_for(each.label) for each in match.entry.safe):
        return match
    safe = tuple(dict.fromkeys(better for each in match.entry.safe for better in _better(glossary, match, each)))
    return replace(match, entry=replace(match.entry, safe=safe))


def _better(glossary: Glossary, match: Match, wording: Wording) -> Iterator[Wording]:
    term = glossary.term_for(wording.label)
    if not term or not term.preferred:
        yield wording
        return
    for option in notation.options(term.preferred)[:1]:
        fit = _fitted(match, _without_opening_capital(option))
        if fit and fit[1] and fit[0].label != match.entry.hard.label:
            yield fit[0]
