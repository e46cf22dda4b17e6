"""SARI (Xu and others, 2016): how well a draft adds, keeps and deletes the words that editors do.

Two definitions are in use, and their scores cannot be compared. Deleting words at random raises either,
so read them together with `add` and with the length of the drafts.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

Ngrams = Counter[tuple[str, ...]]
References = Sequence[Sequence[str]]
"""For each source, all of its rewrites."""

_SIZES = (1, 2, 3, 4)


class Sari(NamedTuple):
    add: float
    keep: float
    delete: float

    @property
    def score(self) -> float:
        return fmean(self)


class _Operation(NamedTuple):
    """The n-grams that the draft treats in one way, and those that the editors treat so."""

    drafted: Ngrams
    wanted: Ngrams

    @property
    def right(self) -> Ngrams:
        return self.drafted & self.wanted


class _Comparison(NamedTuple):
    """Source and draft count once for each rewrite, so that all three are on one scale."""

    source: Ngrams
    draft: Ngrams
    rewrites: Ngrams

    def operations(self) -> tuple[_Operation, _Operation, _Operation]:
        source, draft, rewrites = self
        return (
            _Operation(Counter(draft.keys() - source.keys()), Counter(rewrites.keys() - source.keys())),
            _Operation(source & draft, source & rewrites),
            _Operation(source - draft, source - rewrites),
        )


def sari(sources: Sequence[str], drafts: Sequence[str], references: References) -> Sari:
    """As EASSE reports it: the F1 of each operation, over the n-grams of the whole corpus."""
    by_size = []
    for comparisons in zip(*_comparisons(sources, drafts, references), strict=True):
        by_operation = zip(*(comparison.operations() for comparison in comparisons), strict=True)
        by_size.append([_pooled_f1(operations) for operations in by_operation])
    return Sari(*(100 * fmean(scores) for scores in zip(*by_size, strict=True)))


def sari_hf(sources: Sequence[str], drafts: Sequence[str], references: References) -> float:
    """As Hugging Face and the municipal paper report it: a mean over sentences, in which doing nothing scores well."""
    scores = []
    for comparisons in _comparisons(sources, drafts, references):
        for comparison in comparisons:
            added, kept, deleted = comparison.operations()
            scores += [_f1(added), _f1(kept), _precision(deleted.drafted - comparison.rewrites, deleted.drafted)]
    return 100 * fmean(scores)


def _comparisons(sources: Sequence[str], drafts: Sequence[str], references: References) -> Iterator[list[_Comparison]]:
    """For each sentence, a comparison for each size of n-gram."""
    from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

    tokenize = Tokenizer13a()  # type: ignore[no-untyped-call]
    for source, draft, rewrites in zip(sources, drafts, references, strict=True):
        before, after, *wanted = (tokenize(text.lower()).split() for text in (source, draft, *rewrites))
        sides = ([before] * len(wanted), [after] * len(wanted), wanted)
        yield [_Comparison(*(_ngrams(texts, size) for texts in sides)) for size in _SIZES]


def _ngrams(texts: list[list[str]], size: int) -> Ngrams:
    return Counter(tuple(words[start : start + size]) for words in texts for start in range(len(words) - size + 1))


def _pooled_f1(operations: Sequence[_Operation]) -> float:
    both = sum(operation.drafted.total() + operation.wanted.total() for operation in operations)
    return 2 * sum(operation.right.total() for operation in operations) / both if both else 0.0


def _f1(operation: _Operation) -> float:
    precision = _precision(operation.right, operation.drafted)
    recall = operation.right.total() / operation.wanted.total() if operation.wanted else 1.0
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _precision(right: Ngrams, drafted: Ngrams) -> float:
    return fmean(right[ngram] / count for ngram, count in drafted.items()) if drafted else 1.0
