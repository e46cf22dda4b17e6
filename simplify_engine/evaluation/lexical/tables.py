"""The paper's five tables: our figure beside the published one, and what stood in for the paper's resources."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from simplify_engine.checks.stems import function_words
from simplify_engine.errors import Unavailable
from simplify_engine.evaluation.lexical import metrics
from simplify_engine.evaluation.lexical.experiment import Experiment, texts
from simplify_engine.substitution.instances import Instance, targets_of
from simplify_engine.substitution.own import system as own
from simplify_engine.substitution.paper import generators, rankers, selectors
from simplify_engine.substitution.paper.systems import SYSTEMS, Proposals
from simplify_engine.substitution.resources.shelf import shelf
from simplify_engine.substitution.systems import substitutes
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang

Row = dict[str, str | float]

OWN = "Klaartaal"
PUBLISHED = "paper"


class Entry(NamedTuple):
    system: str
    resources: str
    """The name of a resource in braces stands for what it was built from."""
    measure: Callable[[], dict[str, float]]


_GENERATORS_USE = {
    "Devlin": "WordNet",
    "Biran": "WordNet; {alignments}",
    "Yamamoto": "WordNet's definitions",
    "Horn": "{alignments}",
    "Glavas": "{glove}",
    "Paetzold": "{tagged-cbow}",
}
_RANKERS_USE = {
    "Devlin": "Brown",
    "Biran": "{alignments}",
    "Bott": "{alignments}",
    "Horn": "{alignments}; {corpus}",
    "Glavas": "{glove}; {corpus}",
    "Paetzold": "{tagged-cbow}",
}
_OWN_USES = "as installed, by folds"


def _generation(run: Experiment) -> Iterator[Entry]:
    for name, generator in generators.GENERATORS.items():
        yield _generator_entry(run, name, generator, _GENERATORS_USE[name])
    yield Entry(OWN, _OWN_USES, lambda: metrics.generation(texts(run.own), run.gold))


def _embeddings(run: Experiment) -> Iterator[Entry]:
    yield _generator_entry(run, "Glavas (GloVe)", generators.glavas, "{glove}")
    yield _generator_entry(run, "Glavas (CBOW)", generators.glavas_cbow, "{cbow}")
    yield _generator_entry(run, "Paetzold", generators.paetzold, "{tagged-cbow}")


def _generator_entry(run: Experiment, name: str, generator: generators.Generator, resources: str) -> Entry:
    return Entry(name, resources, lambda: metrics.generation(run.generated(generator), run.gold))


def _selection(run: Experiment) -> Iterator[Entry]:
    def measure(selector: Callable[[int], selectors.Selector]) -> dict[str, float]:
        lists = zip(run.targets, *map(run.generated, generators.GENERATORS.values()), strict=True)
        pooled = {target: list(dict.fromkeys(word for words in found for word in words)) for target, *found in lists}
        kept = run.by_folds(lambda fold, targets: [selector(fold)(target, pooled[target]) for target in targets])
        return metrics.generation(kept, run.gold)

    yield Entry("Lesk", "WordNet", lambda: measure(lambda fold: selectors.lesk))
    yield Entry("Aluisio", "{corpus}", lambda: measure(lambda fold: selectors.aluisio))
    yield Entry("Belder", "{corpus}", lambda: measure(lambda fold: selectors.belder))
    yield Entry("Biran", "{corpus}", lambda: measure(lambda fold: selectors.biran))
    boundary = partial(run.model, "boundary-selector")
    yield Entry("Paetzold", "{tagged-cbow}", lambda: measure(lambda fold: selectors.paetzold(boundary(fold))))
    yield Entry("First Sense", "WordNet", lambda: measure(lambda fold: selectors.first_sense))
    yield Entry("No Selection", "all six generators", lambda: measure(lambda fold: selectors.no_selection))


def _ranking(run: Experiment) -> Iterator[Entry]:
    def measure(ranker: Callable[[int], rankers.Ranker]) -> dict[str, float]:
        return metrics.trank(run.ranked(ranker), run.gold)

    by_fold: dict[str, Callable[[int], rankers.Ranker]] = {
        "Devlin": lambda fold: rankers.devlin,
        "Biran": lambda fold: rankers.biran,
        "Bott": lambda fold: rankers.bott,
        "Yamamoto": lambda fold: rankers.yamamoto,
        "Horn": partial(run.model, "svm"),
        "Glavas": lambda fold: rankers.glavas,
        "Paetzold": partial(run.model, "boundary-ranker"),
    }
    for name, ranker in by_fold.items():
        yield Entry(name, _RANKERS_USE.get(name, "{corpus}"), partial(measure, ranker))
    yield Entry(OWN, _OWN_USES, lambda: measure(lambda fold: partial(own.simplicity, run.network(fold))))


def _round_trip(run: Experiment) -> Iterator[Entry]:
    def if_safe(choices: list[Proposals]) -> dict[str, float]:
        chosen = [next((each.text for each in found if each.substitute.safe), None) for found in choices]
        return metrics.round_trip(chosen, run.gold)

    def measure(name: str) -> dict[str, float]:
        choices = run.proposed(lambda fold: SYSTEMS[name](lambda model: run.model(model, fold, True)))
        return if_safe([proposals[:1] for proposals in choices])

    for name in SYSTEMS:
        yield Entry(name, "as in the tables above", partial(measure, name))
    yield Entry(
        OWN, _OWN_USES, lambda: metrics.round_trip([next(iter(found), None) for found in texts(run.own)], run.gold)
    )
    yield Entry(f"{OWN}, only if safe", _OWN_USES, lambda: if_safe(run.own))


TABLES = {
    1: ("Substitution generation", _generation),
    2: ("Generation with different embeddings", _embeddings),
    3: ("Substitution selection", _selection),
    4: ("Substitution ranking (TRank)", _ranking),
    5: ("Round trip", _round_trip),
}


def table(number: int, run: Experiment, *, only_own: bool = False) -> list[Row]:
    """A system whose resources are missing gets a row that says how to build them."""
    from tqdm import tqdm

    published = {
        row["system"]: row["figures"] for row in read_table("published/lexical.tsv") if row["table"] == str(number)
    }
    entries = [entry for entry in TABLES[number][1](run) if entry.system.startswith(OWN) or not only_own]
    return [_row(entry, published.get(entry.system, ""), run) for entry in tqdm(entries, desc=f"table {number}")]


def _row(entry: Entry, published: str, run: Experiment) -> Row:
    try:
        figures = entry.measure()
    except Unavailable as error:
        return {"system": entry.system, "resources": str(error)}
    row: Row = {"system": entry.system}
    theirs = dict(zip(figures, map(float, published.split()), strict=False))
    for name, figure in figures.items():
        row |= {name: figure, f"{name}, {PUBLISHED}": theirs.get(name, "")}
    return row | {"resources": re.sub(r"\{(.+?)\}", lambda name: shelf(run.lang).source(name[1]), entry.resources)}


def as_installed(instances: Sequence[Instance], lang: Lang) -> list[Row]:
    """With the shipped parameters, so only for instances that they were not learned from."""
    gold = [instance.gold for instance in instances]
    systems = {OWN: list(substitutes(instances, lang))}
    if lang == "nl":
        systems["without the lexicon's rows"] = texts(own.shipped_stages(lang).propose(targets_of(instances, lang)))
    return [
        {
            "system": name,
            "first_right": metrics.generation([words[:1] for words in found], gold)["potential"],
            "right_in_first_three": metrics.generation([words[:3] for words in found], gold)["potential"],
            **metrics.generation(found, gold),
        }
        for name, found in systems.items()
    ]


def language_of(instances: Sequence[Instance]) -> Lang:
    words = [word for instance in instances for word in instance.sentence.lower().split()]
    english, dutch = (sum(word in function_words(lang) for word in words) for lang in ("en", "nl"))
    return "en" if english > dutch else "nl"
