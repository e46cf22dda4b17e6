import pytest

from simplify_engine.models import embeddings
from simplify_engine.models.masked import Filling, fit
from simplify_engine.models.masked_model import masked_model


def test_the_word_that_belongs_in_a_gap_fits_best():
    right, wrong = fit([Filling("Wij wachten", word, "uw antwoord.") for word in ("op", "uit")])
    assert wrong < right - 2
    assert right <= 0


def test_a_score_does_not_depend_on_the_rest_of_the_batch():
    filling = Filling("U krijgt een", "parkeervergunning", "van de gemeente.")
    other = Filling("Dit is " * 400, "lang", "")
    assert fit([other, filling])[1] == pytest.approx(fit([filling])[0], abs=0.5)


def test_the_two_encoders_share_their_tokenizer():
    assert masked_model("nl").encoder.tokenizer is embeddings._encoder().tokenizer
