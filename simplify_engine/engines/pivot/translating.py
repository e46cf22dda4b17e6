"""A translation stage. A hypothesis with a fault stops here, since the next stage would only hide it."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.meaning.garbling import loops, wrong_language
from simplify_engine.checks.meaning.reading import Reading
from simplify_engine.engines.pivot.profiles import Stage
from simplify_engine.engines.pivot.stand_ins import STAND_IN
from simplify_engine.models.embeddings import embed
from simplify_engine.substitution.forms import is_spelt_right
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang, parse, parse_all
from simplify_engine.text.sentences import split_sentences

LEAST_SIMILARITY = 0.75
"""Between the embeddings of a sentence and its translation."""
_WORD = re.compile(r"[^\W\d_]{4,}")
_LENGTH_RATIO = 1.6
_SHORT = 10
"""Characters added to both lengths, since short sentences differ more."""


def translations(
    stage: Stage, texts: Sequence[str], source: Lang, target: Lang, avoid: Collection[str] = ()
) -> list[list[str]]:
    """For each text its sound translations, best first. Each sentence goes alone, so that none can be dropped."""
    parts = [[span.of(text) for span in split_sentences(text, source)] for text in texts]
    sentences = list(dict.fromkeys(sentence for own in parts for sentence in own))
    hypotheses = stage.hypotheses(sentences, source, target, avoid)
    pairs = [
        Pair(sentence, each, target) for sentence, found in zip(sentences, hypotheses, strict=True) for each in found
    ]
    sound: dict[str, list[str]] = {sentence: [] for sentence in sentences}
    for pair, fault in zip(pairs, faults(pairs, source), strict=True):
        if not fault:
            sound[pair.source].append(pair.draft)
    return [_joined([sound[sentence] for sentence in own]) for own in parts]


def faults(pairs: Sequence[Pair], source: Lang) -> list[str]:
    """For each translation the first thing that is wrong with it, or "". The cheap tests go first."""
    found = {pair: _fault_of_form(pair) for pair in pairs}
    if not (open_pairs := [pair for pair, fault in found.items() if not fault]):
        return [found[pair] for pair in pairs]
    texts = list(dict.fromkeys(text for pair in open_pairs for text in (pair.source, pair.draft)))
    vectors = dict(zip(texts, embed(texts), strict=True))
    sources = parse_all([pair.source for pair in open_pairs], source)
    drafts = parse_all([pair.draft for pair in open_pairs], open_pairs[0].lang)
    for pair, before, after in zip(open_pairs, sources, drafts, strict=True):
        if _denials_differ(Reading(before, source), Reading(after, pair.lang)):
            found[pair] = "negation"
        elif vectors[pair.source] @ vectors[pair.draft] < LEAST_SIMILARITY:
            found[pair] = "drift"
    return [found[pair] for pair in pairs]


def wrong_address(dutch: str) -> frozenset[str]:
    """English has only "you", and translators make that "je". These are the words that the way back must not use."""
    reading = Reading(parse(dutch), "nl")
    if not reading.cues("informal"):
        return _pronouns("informal")
    return frozenset() if reading.cues("formal") else _pronouns("formal")


@cache
def _pronouns(register: str) -> frozenset[str]:
    rows = (row for row in read_table("nl/meaning/cues.tsv") if row["name"] == register)
    return frozenset(form for row in rows for word in row["pattern"].split("|") for form in (word, word.capitalize()))


def invents_words(pair: Pair) -> bool:
    new_words = set(_WORD.findall(pair.draft.lower())) - set(_WORD.findall(pair.source.lower()))
    return not all(is_spelt_right(word, pair.lang) for word in new_words)


def _fault_of_form(pair: Pair) -> str:
    if sorted(STAND_IN.findall(pair.source)) != sorted(STAND_IN.findall(pair.draft)):
        return "stand-in"
    if any(loops(pair)):
        return "loop"
    if invents_words(pair):
        return "invented word"
    shorter, longer = sorted(len(text) + _SHORT for text in (pair.source, pair.draft))
    if longer > _LENGTH_RATIO * shorter:
        return "length"
    # Against an empty source, since the real one is in another language by right.
    return "language" if any(wrong_language(Pair("", pair.draft, pair.lang))) else ""


def _denials_differ(source: Reading, draft: Reading) -> bool:
    """A word that holds a denial can answer for a "not", since "onjuist" may become "not correct"."""
    fewer, more = sorted((source, draft), key=lambda text: len(text.cues("not")))
    return len(more.cues("not")) > len(fewer.cues("not", "denial", "implied not", "un-", "except"))


def _joined(choices: list[list[str]]) -> list[str]:
    """Each sentence's best together, then each one's second best, and so on."""
    if not all(choices):
        return []
    ranks = range(max(map(len, choices), default=0))
    return [" ".join(own[min(rank, len(own) - 1)] for own in choices) for rank in ranks]
