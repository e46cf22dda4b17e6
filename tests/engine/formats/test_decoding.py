import random

import pytest

from simplify_engine.errors import BadInput
from simplify_engine.formats.decoding import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["", "é", "ja", "€ 5", "één\r\n", "‘s", '{"a":"€ 1,-"}', "Vóór 1 mei beëindigd. " * 500]
)
def test_every_usual_encoding_gives_the_same_text_however_short(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_one_accent_far_into_a_file_is_enough():
    text = "Wij bellen u morgen. " * 2000 + "Café" + " Wij bellen u morgen." * 700
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@pytest.mark.parametrize("data", [random.Random(1).randbytes(2000), bytes(100), "Wij bellen u.".encode("utf-16-le")])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadInput, match="geen tekstbestand"):
        decode(data)
