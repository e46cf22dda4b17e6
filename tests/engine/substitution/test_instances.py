import pytest

from simplify_engine.errors import BadInput
from simplify_engine.substitution.instances import find_word, read_instances


def test_benchls_columns_give_the_position_and_the_ranks():
    (instance,) = read_instances(["a levy on a levy .\tlevy\t4\t1:tax\t2:fee\t2:charge"])
    assert (instance.span.start, instance.gold) == (12, {"tax": 1, "fee": 2, "charge": 2})


def test_substitutes_that_are_given_more_often_rank_first():
    (instance,) = read_instances(["Sentence\tWord\tLabels", "Pay the levy.\tlevy\tfee\ttax\tlevy\tTax\t", ""])
    assert instance.gold == {"tax": 1, "fee": 2}


def test_forms_of_one_word_share_a_fold():
    first, second = read_instances(["We obtain it.\tobtain\tget", "She obtained it.\tobtained\tgot"])
    assert first.fold == second.fold


def test_a_line_without_substitutes_is_named():
    with pytest.raises(BadInput, match="regel 2"):
        read_instances(["Pay the levy.\tlevy\ttax", "Pay the levy.\tlevy"])


@pytest.mark.parametrize(
    ("sentence", "word", "start"),
    [("De wetten van de wet", "wet", 17), ("Tevens dit", "tevens", 0), ("een sub-tak en tak", "tak", 15)],
)
def test_a_word_is_found_as_a_whole_word(sentence, word, start):
    assert find_word(sentence, word).start == start
