import re
from collections import Counter, defaultdict

from simplify_engine.lexicon.entries import entries
from simplify_engine.lexicon.finding import find_matches
from simplify_engine.lexicon.wordings import Verb
from simplify_engine.text.parsing import parse_all


def test_no_row_repeats_another():
    rows = Counter((entry.hard, entry.conditions) for entry in entries())
    assert [row[0].label for row, count in rows.items() if count > 1] == []


def test_a_legal_term_has_an_explanation_and_no_substitute():
    assert [e.hard.label for e in entries() if e.legal and (e.substitutes or not e.explanation.endswith("."))] == []


def test_every_other_entry_has_a_substitute_or_an_explanation():
    assert [e.hard.label for e in entries() if not e.alternatives and not e.explanation] == []


def test_every_entry_has_an_example():
    assert [e.hard.label for e in entries() if not re.search(r"\w \w", e.example)] == []


def test_no_word_is_its_own_substitute():
    assert [e.hard.label for e in entries() if e.hard in e.substitutes and not isinstance(e.hard, Verb)] == []


def test_every_row_is_found_in_its_own_example():
    rows = defaultdict(set)
    for entry in entries():
        rows[entry.example].add(entry)
    docs = parse_all(list(rows))
    assert [doc.text for doc in docs if rows[doc.text].isdisjoint(m.entry for m in find_matches(doc))] == []
