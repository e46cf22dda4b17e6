import pytest

from simplify_engine.errors import BadInput
from simplify_engine.evaluation.checks import benchmark


def test_the_benchmark_counts_what_is_found_and_what_is_missed(tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text(
        '{"source": "Betaal 5 euro.", "draft": "Betaal 6 euro.", "expect": "error"}\n'
        '{"source": "Betaal 5 euro.", "draft": "Betaal vijf euro.", "expect": "error"}\n'
        '{"source": "Kom morgen.", "draft": "Kom morgen.", "expect": "pass"}\n'
    )
    *rates, speed = benchmark(cases)
    assert [(row["measure"], row["value"]) for row in rates] == [("errors found (%)", 50), ("false alarms (%)", 0)]
    assert speed["measure"] == "live check / bare parse"


def test_a_file_in_another_format_is_refused(tmp_path):
    (tmp_path / "cases.csv").write_text("source,draft")
    with pytest.raises(BadInput, match=r"cases\.csv"):
        benchmark(tmp_path / "cases.csv")


def test_the_shared_cases_meet_the_targets(shared):
    errors, warnings, false_alarms, _speed = (row["value"] for row in benchmark(shared / "cases" / "facts.jsonl"))
    assert errors >= 98
    assert warnings >= 85
    assert false_alarms <= 4
