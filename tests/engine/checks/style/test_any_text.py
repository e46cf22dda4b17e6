import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.checks.findings import Pair, Severity
from simplify_engine.checks.style import check

PIECES = "het niet geen zonder tenzij wordt betaald van na betaling indienen Wmo B&W i.v.m. dwangsom ( ) “ ' . , - \n"
TEXTS = st.one_of(
    st.text(st.characters()),
    st.lists(st.sampled_from(PIECES.split(" ")) | st.text(max_size=3), max_size=25).map(" ".join),
)


@given(TEXTS, TEXTS, st.sampled_from(["nl", "en"]))
def test_any_text_gets_only_advice_that_marks_its_words(source, draft, lang):
    for finding in check([Pair(source, draft, lang)])[0]:
        assert (finding.check, finding.severity) == ("style", Severity.ADVICE)
        marked = [span.of(source) for span in finding.source_spans] + [span.of(draft) for span in finding.draft_spans]
        assert marked
        assert all(marked)


@pytest.mark.parametrize("piece", ["a", "a.", "(", "AB ", "niet ", "é", "字", "\ud800"], ids=ascii)
@pytest.mark.parametrize("length", [600, 100_000])
def test_endless_repetition_ends_in_advice_at_most(piece, length):
    text = piece * (length // len(piece))
    assert all(finding.severity is Severity.ADVICE for finding in check([Pair(text, text)])[0])


def test_plain_dutch_gets_no_advice():
    text = "Wij hebben uw brief gelezen. U krijgt de pas op 3 mei. Hebt u vragen? Bel ons dan."
    assert check([Pair(text, text)]) == [[]]
