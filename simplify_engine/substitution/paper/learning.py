"""The paper's three linear models: Horn's SVM, the boundary ranker and the unsupervised boundary selector."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.substitution.forms import in_form
from simplify_engine.substitution.instances import Instance, targets_of
from simplify_engine.substitution.paper import features, generators
from simplify_engine.substitution.resources.shelf import shelf
from simplify_engine.substitution.targets import Target
from simplify_engine.text.parsing import Lang

Example = tuple[Target, dict[str, int]]
"""A hard word and the rank of each of its substitutes."""
Features = Callable[[Target, str], list[float]]
Table = NDArray[np.float64]

_KEPT_FEATURES = 10


@dataclass(frozen=True)
class LinearModel:
    features: Features
    weights: list[float]

    def __call__(self, target: Target, candidates: Sequence[str]) -> list[float]:
        """The further on the positive side of the boundary, the higher."""
        return [float(np.dot(self.features(target, candidate), self.weights)) for candidate in candidates]


def train_svm(examples: Sequence[Example]) -> LinearModel:
    """Joachims (2002): classify the difference of each pair of candidates by which of the two is simpler."""
    from sklearn.svm import LinearSVC

    differences, labels = [], []
    for target, gold in examples:
        rows = {word: np.array(features.for_svm(target, word)) for word in gold}
        for first, second in permutations(gold, 2):
            if gold[first] != gold[second]:
                differences.append(rows[first] - rows[second])
                labels.append(gold[first] < gold[second])
    table, scale = _scaled(differences, labels)
    weights = LinearSVC(C=0.01, fit_intercept=False, dual=False).fit(table, labels).coef_[0]
    return LinearModel(features.for_svm, (weights / scale).tolist())


def train_boundary_ranker(examples: Sequence[Example]) -> LinearModel:
    labelled = [(target, word, rank == 1) for target, gold in examples for word, rank in gold.items()]
    return _boundary(features.for_boundary_ranking, labelled)


def train_boundary_selector(examples: Sequence[Example]) -> LinearModel:
    """Unsupervised: it assumes that no word can be replaced, and never looks at the substitutes."""
    labelled = [(target, target.text, True) for target, _gold in examples]
    labelled += [
        (target, in_form(word, target.slot), False)
        for target, _gold in examples
        for word in generators.paetzold(target)
    ]
    return _boundary(features.for_boundary_selection, labelled)


def _boundary(measure: Features, labelled: Sequence[tuple[Target, str, bool]]) -> LinearModel:
    from sklearn.feature_selection import SelectKBest
    from sklearn.linear_model import SGDClassifier

    labels = [label for _target, _word, label in labelled]
    table, scale = _scaled([np.array(measure(target, word)) for target, word, _label in labelled], labels)
    kept = SelectKBest(k=min(_KEPT_FEATURES, len(scale))).fit(table, labels).get_support()
    model = SGDClassifier(loss="modified_huber", alpha=0.01, class_weight="balanced", random_state=0)
    weights = np.zeros(len(scale))
    weights[kept] = model.fit(table[:, kept], labels).coef_[0]
    return LinearModel(measure, (weights / scale).tolist())


def _scaled(rows: Sequence[Table], labels: Sequence[bool]) -> tuple[Table, Table]:
    if len(set(labels)) < 2:
        raise BadInput(_("Training needs substitutes of different ranks, for words that are in the corpus."))
    table = np.array(rows)
    scale = table.std(0) + 1e-6
    return (table - table.mean(0)) / scale, scale


LEARNERS: dict[str, tuple[Features, Callable[[Sequence[Example]], LinearModel]]] = {
    "boundary-selector": (features.for_boundary_selection, train_boundary_selector),
    "boundary-ranker": (features.for_boundary_ranking, train_boundary_ranker),
    "svm": (features.for_svm, train_svm),
}


def train(name: str, examples: Sequence[Example]) -> LinearModel:
    return LEARNERS[name][1](examples)


def train_all(instances: Sequence[Instance], lang: Lang, source: str) -> None:
    """Horn's SVM is left out as long as there is no parallel corpus."""
    examples = list(zip(targets_of(instances, lang), (instance.gold for instance in instances), strict=True))
    for name in LEARNERS:
        if name != "svm" or shelf(lang).source("alignments"):
            with shelf(lang).storing(name, source) as folder:
                (folder / "weights.json").write_text(json.dumps(train(name, examples).weights), encoding="utf-8")


def load(name: str, lang: Lang) -> LinearModel:
    pairs = "--parallel COMPLEX.txt SIMPLE.txt " * (name == "svm")
    folder = shelf(lang).built(name, f"{pairs}--instances SUBSTITUTES.tsv")
    return LinearModel(LEARNERS[name][0], json.loads((folder / "weights.json").read_text(encoding="utf-8")))
