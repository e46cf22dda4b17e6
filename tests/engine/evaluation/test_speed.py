import pytest

from simplify_engine.errors import BadInput
from simplify_engine.evaluation.speed import benchmark

SENTENCES = [f"U betaalt {amount} euro." for amount in range(25)]


def test_after_warming_up_it_measures_two_sizes_without_repeating_a_sentence():
    batches = []
    small, large = benchmark(SENTENCES * 2, lambda batch: batches.append(batch) or list(batch))
    assert [len(set(batch)) for batch in batches] == [2, 2, 20]
    assert set(batches[0]).isdisjoint(batches[1])
    assert (small["sentences"], large["sentences"]) == (2, 20)
    assert large["ratio"] == large["pipeline_seconds"] / large["parse_seconds"]
    assert large["peak_mb"] >= small["peak_mb"] > 50


def test_too_few_sentences_is_bad_input():
    with pytest.raises(BadInput, match="minstens 10"):
        benchmark(SENTENCES[:9], list)
