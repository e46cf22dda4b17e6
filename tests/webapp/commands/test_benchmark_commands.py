import pytest

from simplify_engine.errors import BadInput
from simplify_engine.evaluation import formats
from webapp.management.benchmarks.commands_timing import benchmark

SENTENCES = [f"U dient {amount} euro te betalen." for amount in range(120)]


def test_a_command_and_its_library_call_are_measured_at_each_size():
    tables = benchmark(SENTENCES, None, [2, 18], only="extract")
    assert len(tables) == 3
    for [row] in tables.values():
        assert list(row) == ["command", "2", "18"]
        assert row["command"] == "extract letter.docx"


def test_too_few_sentences_for_the_sizes_is_bad_input():
    with pytest.raises(BadInput, match="minstens 320"):
        benchmark(SENTENCES, None, [20, 200], only="")


def test_each_format_is_read_and_where_possible_written():
    jobs = {row["job"] for row in formats.benchmark(SENTENCES, [2])}
    assert {"read .pdf", "write .odt, tracked", "write .md"} <= jobs
    assert "write .pdf" not in jobs


def test_each_format_is_also_read_in_a_child_process():
    rows = formats.containment(SENTENCES[:2])
    assert [list(row) for row in rows] == [["file", "read", "read_contained"]] * 6
