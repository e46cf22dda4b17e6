import pytest

from simplify_engine.errors import BadInput
from simplify_engine.evaluation.municipal import benchmark
from simplify_engine.knowledge import VerifiedPair
from simplify_engine.readability import measure

PAIRS = [
    VerifiedPair("U dient de nota voor 1 mei te voldoen.", "U moet de rekening voor 1 mei betalen."),
    VerifiedPair("Tevens ontvangt u binnen 2 weken een pas.", "Ook krijgt u binnen 2 weken een pas."),
]


def test_a_system_stands_between_the_copy_and_the_editors_and_above_the_paper():
    rows = benchmark(PAIRS, {"ook": lambda sources: [source.replace("Tevens", "Ook") for source in sources]})
    copy, system, editors, *published = rows
    assert [row["system"] for row in (copy, system, editors)] == ["copy", "ook", "editors"]
    assert (copy["add"], copy["changed"], copy["length"]) == (0, 0, 100)
    assert system["sari"] > copy["sari"]
    assert (system["changed"], system["numbers"]) == (50, 100)
    assert editors["sari"] == ""
    assert editors["flesch"] == measure(" ".join(pair.simple for pair in PAIRS)).flesch
    assert (published[-1]["system"], published[-1]["sari_hf"]) == ("paper: GPT-3.5 Turbo", 34)
    assert all(list(row) == list(copy) for row in rows)


def test_a_system_that_writes_nothing_is_still_scored():
    silent = benchmark(PAIRS, {"silent": lambda sources: [""] * len(sources)})[1]
    assert (silent["length"], silent["numbers"], silent["flesch"]) == (0, 0, "")


def test_no_pairs_is_bad_input():
    with pytest.raises(BadInput, match="geen zinsparen"):
        benchmark([], {})
