"""Dutch substitutes that no row of the lexicon vouches for in this sentence. They are offered, and never applied."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from simplify_engine.lexicon.entries import entries
from simplify_engine.lexicon.matches import WordMatch
from simplify_engine.lexicon.wordings import Noun
from simplify_engine.substitution.changes import Unsure
from simplify_engine.substitution.dutch.nouns import put_noun
from simplify_engine.substitution.own.relations import listed_substitutes
from simplify_engine.substitution.own.system import Proposals, shipped_stages
from simplify_engine.substitution.stages import Proposal, Stages, Substitute
from simplify_engine.substitution.targets import Target, Uninflected
from simplify_engine.text.parsing import parse_all


def from_model() -> Stages[Target]:
    stages = shipped_stages("nl")
    return replace(stages, rank=lambda choices: list(map(_offered, stages.rank(choices))))


def from_any_row() -> Stages[Target]:
    """For a word that someone points at, though its rows' conditions do not hold or its repair is unsure."""
    stages = from_model()

    def rank(choices: Sequence[Proposals]) -> list[Proposals]:
        return [[each.judged(safe=False) for each in proposals] for proposals in stages.rank(choices)]

    return replace(stages, identify=lambda doc: [], generate=_whatever_the_conditions, select=list, rank=rank)


def _whatever_the_conditions(targets: Sequence[Target]) -> list[list[Substitute]]:
    listed = (listed_substitutes(target.text) or listed_substitutes(target.lemma) for target in targets)
    return [[Substitute(Uninflected(word), safe=False) for word in words if " " not in word] for words in listed]


def _offered(proposals: Proposals) -> Proposals:
    proposals = [each.judged(safe=False, chance=each.substitute.chance) for each in proposals]
    if not proposals or not proposals[0].match.slot.tag.startswith("N|soort|ev"):
        return proposals
    nouns = [proposals[0].match.text, *(proposal.text for proposal in proposals)]
    # A compound has the gender of its last part, and failing that the tagger knows best.
    tagged = parse_all([f"Hij ziet uw {noun}." for noun in nouns])
    neuter = [_listed_gender(noun, "onz" in doc[-2].tag_) for noun, doc in zip(nouns, tagged, strict=True)]
    return [_with_article(each, neuter[0], own) for each, own in zip(proposals, neuter[1:], strict=True)]


def _listed_gender(noun: str, otherwise: bool) -> bool:
    parts = (noun[cut:] for cut in range(max(len(noun) - 4, 1)))
    return next((_neuter_nouns()[part] for part in parts if part in _neuter_nouns()), otherwise)


@cache
def _neuter_nouns() -> dict[str, bool]:
    wordings = (wording for entry in entries() for wording in (entry.hard, *entry.substitutes))
    return {noun.singular: noun.neuter for noun in wordings if isinstance(noun, Noun) and noun.singular}


def _with_article(proposal: Proposal[Target], was_neuter: bool, neuter: bool) -> Proposal[Target]:
    """With the article, adjectives and pronouns that its gender asks for."""
    target = proposal.match
    hard, plain = Noun(was_neuter, target.text, target.text), Noun(neuter, proposal.text, proposal.text)
    with suppress(Unsure):
        return proposal._replace(change=put_noun(WordMatch(target.entry, target.words), hard, plain))
    return proposal
