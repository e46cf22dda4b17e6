import pytest

from simplify_engine.evaluation.lexical import metrics
from simplify_engine.evaluation.lexical.experiment import Experiment
from simplify_engine.substitution.instances import read_instances
from simplify_engine.substitution.paper.systems import in_given_order

GOLD = [{"tax": 1, "fee": 2, "charge": 3}, {"buy": 1}]


def test_generation_counts_over_all_instances_together():
    assert metrics.generation([["tax", "fee", "toll", "tax"], ["sell", "rent"]], GOLD) == pytest.approx(
        {"potential": 1 / 2, "precision": 2 / 5, "recall": 2 / 4, "f1": 4 / 9}
    )


def test_trank_looks_at_the_gold_rank_of_the_first_candidate():
    assert metrics.trank([["fee", "tax"], ["buy"]], GOLD) == {"n=1": 0.5, "n=2": 1, "n=3": 1}


def test_a_word_that_is_left_alone_is_precise_but_not_accurate():
    assert metrics.round_trip([None, "buy"], GOLD) == {"precision": 1, "accuracy": 0.5, "changed": 0.5}
    assert metrics.round_trip(["toll", "buy"], GOLD) == {"precision": 0.5, "accuracy": 0.5, "changed": 1}


def test_a_ranker_that_knows_nothing_gains_nothing_from_the_order_of_the_file():
    lines = ["the levy\tlevy\t1\t1:tax\t2:fee", "the levy\tlevy\t1\t1:fee\t2:tax"]
    run = Experiment(read_instances(lines), "en")
    assert metrics.trank(run.ranked(lambda fold: in_given_order), run.gold)["n=1"] == 0.5
