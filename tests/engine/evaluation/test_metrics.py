import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.evaluation.bleu import bleu
from simplify_engine.evaluation.meteor import meteor
from simplify_engine.evaluation.preservation import numbers_kept, relative_length, share_changed
from simplify_engine.evaluation.sari import Sari, sari, sari_hf

SOURCE = "U dient de nota voor 1 mei te voldoen."
REWRITE = "U moet de rekening voor 1 mei betalen."
WORDS = st.sampled_from(["u", "U", "moet", "de", "nota", "betalen.", "05", "5,00", "12"])
TEXTS = st.lists(WORDS, min_size=1, max_size=9).map(" ".join)


@pytest.fixture(scope="module")
def reference_report(shared):
    return runpy.run_path(str(shared / "score.py"))["report"]


def test_the_editors_own_rewrite_scores_full_marks():
    assert sari([SOURCE], [REWRITE], [[REWRITE]])[::2] == (100, 100)
    assert sari_hf([SOURCE], [REWRITE], [[REWRITE]]) == 100
    assert bleu([REWRITE], [[REWRITE]]) == pytest.approx(100)


def test_a_copy_scores_only_for_what_it_keeps():
    # Of the copy's 4, 3, 2 and 1 n-grams, the editor kept 3, 2, 1 and 0.
    kept = 100 * (6 / 7 + 4 / 5 + 2 / 3 + 0) / 4
    assert sari(["a b c d"], ["a b c d"], [["a b c"]]) == pytest.approx(Sari(0, kept, 0))


@given(rows=st.integers(1, 3).flatmap(lambda count: st.lists(st.tuples(*[TEXTS] * (2 + count)), min_size=1)))
def test_the_metrics_agree_with_the_reference_scorer(reference_report, rows):
    sources, drafts, references = [row[0] for row in rows], [row[1] for row in rows], [row[2:] for row in rows]
    pooled = sari(sources, drafts, references)
    ours = {
        "sari": pooled.score,
        **pooled._asdict(),
        "sari_hf": sari_hf(sources, drafts, references),
        "bleu": bleu(drafts, references),
        "changed": share_changed(sources, drafts),
        "length": relative_length(sources, drafts),
        "numbers": numbers_kept(sources, drafts),
    }
    assert ours == pytest.approx(reference_report(sources, drafts, references), abs=1e-5)


def test_meteor_weighs_recall_and_word_order():
    # All 4 tokens match, of the rewrite's 5, in 2 runs.
    harmonic_mean = 0.8 / (0.9 + 0.1 * 0.8)
    assert meteor(["Wij bellen u."], [["Wij bellen u morgen."]]) == pytest.approx(100 * harmonic_mean * (1 - 0.5 / 8))


def test_meteor_matches_stems_and_takes_the_best_rewrite():
    assert meteor(["regels"], [["wetten", "regel"]]) == 50
    assert meteor([""], [["regel"]]) == 0


def test_a_number_is_kept_only_in_digits():
    sources = ["Betaal € 5,00.", "Kom om 09.00 uur.", "U hebt 6 weken.", "Bel ons."]
    assert numbers_kept(sources, ["Betaal € 5.", "Kom om 9 uur.", "U hebt zes weken.", ""]) == pytest.approx(200 / 3)
