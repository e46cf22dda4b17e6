"""Lessons for the ranker, from instances that people judged or from the Dutch lexicon's own examples."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from simplify_engine.lexicon.entries import entries
from simplify_engine.lexicon.finding import find_matches
from simplify_engine.substitution.dutch.lexicon import LEXICON
from simplify_engine.substitution.instances import Instance, targets_of
from simplify_engine.substitution.own.features import describe
from simplify_engine.substitution.own.network import Lesson, train
from simplify_engine.substitution.own.readings import readings
from simplify_engine.substitution.own.system import generate, select
from simplify_engine.substitution.stages import Stages
from simplify_engine.substitution.targets import Target, find_rare_words, put_word
from simplify_engine.text.parsing import Lang, parse_all


def lessons(instances: Sequence[Instance], targets: Sequence[Target]) -> list[Lesson]:
    pools = Stages(find_rare_words, Target.at, generate, put_word, select, list).propose(targets)
    found = []
    for instance, target, pool in zip(instances, targets, pools, strict=True):
        proposed = [proposal.text for proposal in pool]
        words = list(dict.fromkeys([*proposed, *instance.gold]))
        features = describe(target, readings([target])[0], words)
        found.append(Lesson(features, [instance.gold.get(word, 0) for word in words], [w in proposed for w in words]))
    return found


def lexicon_examples() -> list[Instance]:
    """Each example with a hard word of one word, and the substitutes that can simply take its place."""
    examples = list(dict.fromkeys(entry.example for entry in entries() if entry.substitutes))
    found = (match for doc in parse_all(examples) for match in find_matches(doc))
    matches = [match for match in found if len(match.words) == 1 and match.entry.example == match.words[0].doc.text]
    instances = []
    for match, proposals in zip(matches, replace(LEXICON, rank=list).propose(matches), strict=True):
        if gold := {each.text.lower(): 1 if each.substitute.safe else 2 for each in proposals if " " not in each.text}:
            instances.append(Instance(match.entry.example, match.span, gold))
    return instances


def train_ranker(instances: Sequence[Instance], lang: Lang, source: str, path: Path) -> None:
    network = train(lessons(instances, targets_of(instances, lang)))
    network.save(path, f"Learned from {len(instances)} instances of {source}, by: klaartaal train_ranker --lang {lang}")
