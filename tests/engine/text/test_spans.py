from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.text.spans import differences, replace_spans

texts = st.lists(st.sampled_from(["u", "moet", "€", "1.250,-", " ", " ", "\n", ".", "één"])).map("".join) | st.text()


@given(texts, texts)
def test_applying_the_differences_gives_the_other_text(before, after):
    assert replace_spans(before, [(old, new.of(after)) for old, new in differences(before, after)]) == after


def test_a_number_differs_as_a_whole():
    before, after = "Betaal € 1.250,00 nu.", "Betaal € 1.520,00 nu."
    assert [(old.of(before), new.of(after)) for old, new in differences(before, after)] == [("1.250,00", "1.520,00")]
