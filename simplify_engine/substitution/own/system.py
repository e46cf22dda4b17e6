"""Our own generator, selector and ranker as stages."""

import math
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from simplify_engine.checks.stems import stem
from simplify_engine.lexicon.wordings import Phrase
from simplify_engine.models.encoder import Vectors
from simplify_engine.models.vectors import highest
from simplify_engine.substitution.forms import Slot, in_form, is_spelt_right, lemma_of
from simplify_engine.substitution.own.features import describe
from simplify_engine.substitution.own.network import Network
from simplify_engine.substitution.own.readings import Reading, readings
from simplify_engine.substitution.own.relations import are_opposites, related
from simplify_engine.substitution.own.vocabulary import vocabulary
from simplify_engine.substitution.stages import Proposal, Stages, Substitute
from simplify_engine.substitution.targets import Target, find_rare_words, put_word
from simplify_engine.tables import DATA_DIR
from simplify_engine.text.parsing import Lang

Proposals = list[Proposal[Target]]

MOST_SUBSTITUTES = 10
_GUESSES = 30
_NEIGHBOURS = 12
_RELATED = 20
_FOR_SIMPLICITY = 0.15
_SAFE_CHANCE = 0.7
_TRUSTED = 2
_SAFE_PLACE = math.log1p(10)
"""A substitute that the masked-word model does not expect may not go with the words around it."""
_EASIER = 1.5


def generate(targets: Sequence[Target]) -> list[list[Substitute]]:
    pools = map(_candidates, targets, readings(targets))
    return [[Substitute(Phrase(word), safe=False) for word in pool] for pool in pools]


def _candidates(target: Target, reading: Reading) -> list[str]:
    """The masked-word model's guesses keep their form, since it knows better than the tagger which one fits."""
    known = vocabulary(target.lang)
    guesses = [known.words[place] for place in reading.gap.best[:_GUESSES] + reading.word.best[:_NEIGHBOURS]]
    near = [known.words[place] for view in (reading.usage, reading.meaning) for place in view.best[:_NEIGHBOURS]]
    listed = [word for word in related(target.lemma, target.slot) if word in known]
    likeness = known.meanings.of(listed) @ reading.meaning.vector + known.usage_of(listed) @ reading.usage.vector
    near += [listed[place] for place in highest(likeness, _RELATED)]
    near = [word for word in near if _may_be_inflected(word, target)]
    forms = [form for word in near if is_spelt_right(form := in_form(word, target.slot), target.lang)]
    return list(dict.fromkeys(guesses + forms))


def _may_be_inflected(word: str, target: Target) -> bool:
    """A Dutch noun that is taken for an adjective gives nonsense: "bod", "bode"."""
    own, wanted = Slot("nl", vocabulary(target.lang).tags.get(word, "")).pos, target.slot.pos
    return target.lang == "en" or (own == "NOUN") == (wanted == "NOUN") or in_form(word, target.slot) == word


def select(proposals: Proposals) -> Proposals:
    return [proposal for proposal in proposals if _can_stand_for(proposal.match, proposal.text)]


def _can_stand_for(target: Target, word: str) -> bool:
    """Not the hard word in another form, nor its opposite, a name, a number, or a plural for a singular."""
    lemma = lemma_of(word, target.slot)
    if len(word) < 2 or lemma == target.lemma or stem(word, target.lang) == stem(target.text, target.lang):
        return False
    tag = vocabulary(target.lang).tags.get(word, "")
    if tag.startswith(("SPEC", "N|eigen", "TW")) or (tag.startswith("N|soort|mv") and "N|soort|ev" in target.slot.tag):
        return False
    return not are_opposites(target.lemma, lemma, target.slot)


def rank(network: Network, choices: Sequence[Proposals]) -> list[Proposals]:
    return [proposals and _ranked(network, proposals) for proposals in choices]


def _ranked(network: Network, proposals: Proposals) -> Proposals:
    target, words = proposals[0].match, [proposal.text for proposal in proposals]
    features = describe(target, readings([target])[0], words)
    scores = network(features)
    best = _distinct(target, words, np.argsort(-scores.right - _FOR_SIMPLICITY * scores.simplest).tolist())
    chances = 0.5 + 0.5 * np.tanh(scores.right / 2)
    safe = (chances > _SAFE_CHANCE) & _is_vouched_for(features) & (not _is_part_of_term(target))
    return [
        proposals[place].judged(
            safe=bool(safe[place]) and target.is_harder_than(words[place], _EASIER), chance=chances[place]
        )
        for place in best
    ]


def _is_vouched_for(features: dict[str, Vectors]) -> NDArray[np.bool_]:
    """People who simplify accept "animal" for "mammal", and so does the ranker. A draft needs a true synonym."""
    same_sense = (features["synonym"] > 0) | (features["similar"] > 0)
    fits = (features["gap_place"] <= _SAFE_PLACE) & (features["in_form"] > 0) & (features["in_sentence"] == 0)
    return np.asarray(same_sense & fits)


def _distinct(target: Target, words: Sequence[str], order: Sequence[int]) -> list[int]:
    """The best form of each word. The very best stand in for a hard word whose opposites no list knows."""
    kept: dict[str, int] = {}
    for place in order:
        lemma = lemma_of(words[place], target.slot)
        if not any(are_opposites(trusted, lemma, target.slot) for trusted in list(kept)[:_TRUSTED]):
            kept.setdefault(lemma, place)
        if len(kept) == MOST_SUBSTITUTES:
            break
    return list(kept.values())


def _is_part_of_term(target: Target) -> bool:
    """A "residence permit" is no "home permit", and a verb with a particle is another verb."""
    word = target.words[-1]
    return word.dep_ == "compound" or any(child.dep_ in ("compound", "prt") for child in word.children)


def simplicity(network: Network, target: Target, candidates: Sequence[str]) -> list[float]:
    """For candidates that are known to be right: the higher, the simpler."""
    return list(network(describe(target, readings([target])[0], candidates)).simplest)


def ranker_path(lang: Lang) -> Path:
    return DATA_DIR / lang / "ranker.tsv"


def stages(network: Network) -> Stages[Target]:
    return Stages(find_rare_words, Target.at, generate, put_word, select, partial(rank, network))


@cache
def shipped_stages(lang: Lang) -> Stages[Target]:
    return stages(Network.load(ranker_path(lang)))
