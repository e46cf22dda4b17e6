import pytest

from simplify_engine.engines.base import Candidate, Sentence, Step
from simplify_engine.engines.rewrite.english import rewritten
from simplify_engine.formats.blocks import Kind
from simplify_engine.pipeline import Simplifier
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import parse
from simplify_engine.text.spans import Span


def candidates(text, worded=(), **context):
    return rewritten(Sentence(text, **context), parse(text, "en"), worded, "rewrite")


def draft(text, worded=(), **context):
    return next((candidate.text for candidate in candidates(text, worded, **context)), text)


@pytest.mark.parametrize("row", read_table("en/rewrite/rules.tsv"), ids=lambda row: row["rule"])
def test_each_rule_gives_its_example_and_can_be_undone(row):
    (candidate,) = candidates(row["example"])
    (step,) = candidate.steps
    assert (candidate.text, step.why) == (row["result"], row["why"])
    assert not candidates(row["example"], undone=frozenset([step.key]))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "You must sign the form and send it to our office.",
            "You must sign the form. You must send it to our office.",
        ),
        (
            "The tenant wrote a letter and asked for a new door.",
            "The tenant wrote a letter. The tenant asked for a new door.",
        ),
        (
            "Built in 1900, the mill is a museum for children.",
            "The mill was built in 1900. It is a museum for children.",
        ),
        ("However, we purchased an additional bus.", "But we bought an extra bus."),
        ("An enormous tree fell.", "A huge tree fell."),
        ("We hereby inform you that the road is shut.", "The road is shut."),
        ("They can be helped by the nurses.", "The nurses can help them."),
    ],
)
def test_subjects_verbs_articles_and_capitals_are_repaired(source, expected):
    assert draft(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "If you move house, you must call us and you must send the pass back.",
        "We stop the payment and we take the pass back if you do not reply.",
        "Before 1 May you must sign the form and send it to our office.",
        "You must not park on the grass and block the road there.",
        "You can call our office or you can write us a letter.",
        "We check and approve your claim this week.",
        "Tenants who pay late get a letter from us.",
        "Nobody signed the form and sent it to our office.",
        "The form must be sent by 1 May.",
        "The form must be sent by post.",
        'The sign reads "the road is shut and the shops are open prior to noon".',
        "Pay within the next 14 days.",
        "The rent is due to be paid soon.",
        "Is the road closed today and are the shops open all day?",
    ],
)
def test_what_would_change_its_meaning_stays(source):
    assert draft(source) == source


def test_a_heading_is_not_split():
    assert not candidates("The road is closed today and the shops are open all day.", kind=Kind.HEADING)


def test_the_lexical_engines_words_are_kept_unless_a_rule_takes_them():
    source = "The dilapidated shed was demolished."
    steps = (Step("a", Span(4, 15), "old", ""), Step("b", Span(25, 35), "wrecked", ""))
    (candidate,) = candidates(source, [Candidate("The old shed was wrecked.", "lexical", steps)])
    assert candidate.text == "The old shed was torn down."
    assert [step.replacement for step in candidate.steps] == ["old", "torn down"]


def test_the_default_engines_reword_and_split_english():
    source = "The work commenced in May, and the road was shut for 6 weeks."
    assert Simplifier(lang="en").simplify([source]) == ["The work started in May. The road was shut for 6 weeks."]
