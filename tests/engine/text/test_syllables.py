import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.tables import read_table
from simplify_engine.text.syllables import count_syllables

PLAIN = (
    "o-ver e-ven a-dres leeu-wen nieu-we mooi-e draai-en bij-een thee-a-vond di-eet ex-a-men so-ci-aal yo-ga lo-yaal"
)
LOOK_IRREGULAR = (
    "in-dien be-dient ar-bei-ders vol-tooid scho-lie-ren huis-mees-ter geu-ren pa-pie-ren re-a-li-teit scoor-de"
)
ACCENTED = "één ca-fé ge-ë-mi-greerd ru-ï-ne i-dee-ën en-quê-te"


@pytest.mark.parametrize("divided", f"{PLAIN} {LOOK_IRREGULAR} {ACCENTED}".split())
def test_a_dutch_word_counts_as_it_is_divided(divided):
    assert count_syllables(divided.replace("-", "")) == divided.count("-") + 1


@pytest.mark.parametrize("row", read_table("nl/syllables.tsv"), ids=lambda row: row["example"])
def test_the_example_of_each_rule_is_counted_right(row):
    assert count_syllables(row["example"].replace("-", "")) == row["example"].count("-") + 1


@pytest.mark.parametrize(
    ("word", "syllables"),
    [
        ("1.250,00", 1),
        ("3de", 1),
        ("18-jarige", 4),
        ("www.voorbeeldam.nl/parkeren", 1),
        ("loket@voorbeeldam.nl", 1),
        ("btw", 3),
        ("AOW-leeftijd", 5),
        ("i.v.m.", 3),
        ("zee-egel", 3),
        ("auto's", 2),
        ("BEZWAAR", 2),
        ("ĲSSEL", 2),
        ("financie\N{COMBINING DIAERESIS}n", 4),
        ("ou\N{SOFT HYPHEN}ders", 2),
    ],
)
def test_what_is_no_plain_word_counts_as_it_is_read(word, syllables):
    assert count_syllables(word) == syllables


@pytest.mark.parametrize("divided", ["a-bout", "man-y", "make", "ta-ble", "moved", "want-ed", "ap-pli-ca-tion"])
def test_an_english_word_is_counted_without_a_download(divided, monkeypatch):
    monkeypatch.setattr("nltk.download", lambda *args, **kwargs: pytest.fail("textstat fetched its dictionary"))
    assert count_syllables(divided.replace("-", ""), "en") == divided.count("-") + 1


@given(st.text(), st.sampled_from(["nl", "en"]))
def test_any_word_has_a_syllable(word, lang):
    assert count_syllables(word, lang) >= 1


def test_99_in_100_words_of_the_public_list_are_right(shared):
    divided = (shared / "data/dutch/syllables.txt").read_text(encoding="utf-8").split()
    right = [count_syllables(word.replace("-", "")) == word.count("-") + 1 for word in divided]
    assert sum(right) >= 0.99 * len(divided)
