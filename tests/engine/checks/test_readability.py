import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.checks.findings import Pair, Severity
from simplify_engine.checks.readability import check

PLAIN = "U krijgt volgende week van ons een brief over het geld."
STIFF = "U ontvangt binnenkort schriftelijke informatie betreffende de financiële tegemoetkoming."


def test_a_draft_that_is_harder_than_its_source_is_told_so_with_its_long_words():
    [[finding]] = check([Pair(PLAIN, STIFF)])
    assert (finding.check, finding.kind, finding.severity) == ("readability", "harder", Severity.ADVICE)
    assert "tegemoetkoming" in [span.of(STIFF) for span in finding.draft_spans]


def test_a_very_hard_sentence_that_was_left_unchanged_gets_advice():
    assert [finding.kind for finding in check([Pair(STIFF, STIFF)])[0]] == ["hard"]


def test_a_sentence_that_is_hard_by_its_length_alone_is_marked_whole():
    text = "u belt " * 70 + "ons"
    [[finding]] = check([Pair(text, text)])
    assert [span.of(text) for span in finding.draft_spans] == [text]


@pytest.mark.parametrize("draft", [PLAIN, "Financiële tegemoetkoming", ""])
def test_plain_or_short_text_gets_no_advice(draft):
    assert check([Pair(STIFF, draft)]) == [[]]


def test_english_is_judged_too():
    hard = "Applicants necessarily require comprehensive documentation regarding residential accommodation."
    assert check([Pair("You must show us where you live.", hard, "en")])[0][0].kind == "harder"


@given(st.lists(st.text(st.characters())).map(" ".join), st.sampled_from(["nl", "en"]))
def test_any_text_gets_at_most_advice(draft, lang):
    assert all(finding.severity is Severity.ADVICE for finding in check([Pair(PLAIN, draft, lang)])[0])
