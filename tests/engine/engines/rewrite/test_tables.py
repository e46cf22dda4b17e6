"""Every example in the rule tables does what its row says."""

import pytest

from simplify_engine.knowledge import Knowledge
from simplify_engine.tables import read_table

ACTOR_RULES = {"sender": "active-we", "planner": "active-we", "reader": "active-you"}
EXAMPLES = [
    *((row["example"], row["rule"].replace("INTRO", "announcement")) for row in read_table("nl/rewrite/openers.tsv")),
    *((row["example"], row["rule"]) for row in read_table("nl/rewrite/links.tsv")),
    *((row["example"], ACTOR_RULES[row["actor"]]) for row in read_table("nl/rewrite/acts.tsv")),
    *((row["example"], "modal") for row in read_table("nl/rewrite/modals.tsv")),
    *((row["example"], "filler") for row in read_table("nl/rewrite/fillers.tsv")),
    *((row["example"], "intransitive") for row in read_table("nl/rewrite/intransitives.tsv")),
]


@pytest.mark.parametrize("row", read_table("nl/rewrite/rules.tsv"), ids=lambda row: row["rule"])
def test_a_rule_gives_its_example_and_says_why(by_rules, row):
    draft = by_rules(row["example"])
    assert draft.text == row["result"]
    assert [(step.key.split(":")[0], step.why) for step in draft.steps] == [(row["rule"], row["why"])]


@pytest.mark.parametrize(("example", "rule"), EXAMPLES)
def test_a_row_makes_its_rule_fire(by_rules, example, rule):
    assert rule in [step.key.split(":")[0] for step in by_rules(example, Knowledge(sender="we")).steps]


@pytest.mark.parametrize("row", read_table("nl/rewrite/formulas.tsv"), ids=lambda row: row["example"])
def test_a_stock_sentence_gets_its_plain_counterpart(by_rules, row):
    assert by_rules(row["example"]).text == row["result"]
