import json
from random import Random

import numpy as np
import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.errors import BadInput
from simplify_engine.training import selecting
from simplify_engine.training.mixing import Batches, Example, Examples, examples_of, with_stand_ins
from simplify_engine.training.preparing import TextPair, prepare, read_parallel, read_split
from simplify_engine.training.recipe import Corpus, Part, Selection
from tests.translators import PAIRS, needs_train_extra

CORPUS = Corpus("a", "b")
CLEAN = [TextPair(*pair) for pair in PAIRS]
SPLITS = ("train", "dev", "test")


def prepared(folder, pairs, seed=1, corpus=CORPUS):
    counts = prepare(pairs, corpus, seed, folder)
    return counts, {split: list(read_split(folder, split)) for split in SPLITS}


def test_flawed_pairs_are_dropped_and_counted_and_markup_is_taken_out(tmp_path):
    flawed = [("", "Hello."), ("- 12 -", "12"), CLEAN[0], ("Ja.", "Yes " * 20), ("a " * 200, "b " * 200), ("Ok", "Ok")]
    marked = ("<i>Zout &amp;\tpeper</i> als a < b", '{\\an8}<font color="red">Salt &amp; pepper</font> if a < b')
    counts, splits = prepared(tmp_path, [*CLEAN, *(TextPair(*pair) for pair in [*flawed, marked])])
    dropped = {"empty": 2, "duplicate": 1, "length mismatch": 1, "too long": 1, "untranslated": 1}
    assert counts == {**dropped, "train": 73, "dev": 4, "test": 4}
    assert {pair for pairs in splits.values() for pair in pairs} == {
        *CLEAN,
        ("Zout & peper als a < b", "Salt & pepper if a < b"),
    }


def test_the_shuffle_depends_on_the_seed_alone(tmp_path):
    first = prepared(tmp_path, CLEAN)[1]
    assert first == prepared(tmp_path, CLEAN[::-1])[1] != prepared(tmp_path, CLEAN, seed=2)[1]


def test_the_rewrites_of_one_source_stay_in_one_split(tmp_path):
    splits = prepared(tmp_path, [*CLEAN, *(TextPair(source, f"{target} Yes.") for source, target in CLEAN)])[1]
    assert sum(len({pair.source for pair in pairs}) for pairs in splits.values()) == len(CLEAN)


def test_near_copies_can_be_left_out_of_a_simplifiers_data(tmp_path):
    near = TextPair("one two three four five", "one two three four six")
    corpus = Corpus("a", "b", languages=("en", "en"), least_change=0.3)
    assert prepared(tmp_path, [*CLEAN, near], corpus=corpus)[0]["near copy"] == 1


@pytest.mark.parametrize(("target", "cause"), [(b"one\n", "niet evenveel regels"), (b"\xe9\n\n", "geen UTF-8")])
def test_files_that_do_not_match_are_refused(tmp_path, target, cause):
    (tmp_path / "nl").write_text("een\ntwee\n")
    (tmp_path / "en").write_bytes(target)
    with pytest.raises(BadInput, match=cause):
        list(read_parallel(tmp_path / "nl", [tmp_path / "en"]))


def test_windows_files_and_stray_returns_keep_their_lines_aligned(tmp_path):
    (tmp_path / "nl").write_bytes(b"\xef\xbb\xbfeen\r\ntwee\r\n")
    (tmp_path / "en").write_bytes(b"o\rne\ntwo")
    assert list(read_parallel(tmp_path / "nl", [tmp_path / "en"])) == [("een", "o\rne"), ("twee", "two")]


@given(st.integers(0, 99), st.integers(1, 12), st.integers(1, 30))
def test_streaming_finds_the_same_neighbours_as_sorting_everything(seed, neighbours, size):
    scores = np.random.default_rng(seed).uniform(-0.2, 1, (3, size)).astype(np.float32)
    expected = {int(line) for row in scores for line in np.argsort(-row)[:neighbours] if row[line] > 0}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(selecting, "CHUNK", 7)
        assert selecting.nearest(iter(range(size)), lambda lines: scores[:, lines], 3, neighbours) == expected


def test_embeddings_select_by_meaning():
    chosen = list(selecting.select(lambda: CLEAN, ["A physician and his bicycle"], Selection("", "", "embeddings", 3)))
    assert len(chosen) == 3 and all("arts" in pair.source and "fiets" in pair.source for pair in chosen)


@needs_train_extra
def test_tfidf_selects_by_words_on_the_chosen_side():
    how = Selection("", "", "tfidf", 4, "target")
    chosen = list(selecting.select(lambda: CLEAN, ["Which TENANT has my bike?", "onbekend"], how))
    assert chosen == [pair for pair in CLEAN if "tenant" in pair.target and "bike" in pair.target]


def test_names_and_numbers_on_both_sides_become_the_same_stand_ins():
    source, target = with_stand_ins(TextPair("Eva Smit is 12 in mei.", "In May, Eva Smit is 12."), False, Random(1))
    name, _is, age, *_rest = source.split()
    assert (source, target) == (f"{name} is {age} in mei.", f"In May, {name} is {age}.")
    assert name != age and name[0] == age[0] == "X"


def test_a_part_is_turned_tagged_limited_and_batched_by_length(tmp_path):
    prepare([pair for pair in CLEAN if "X1" not in pair.source], CORPUS, 1, tmp_path)
    part = Part("a", "reverse", ">>nl<<", limit=5, repeat=2)
    expected = [Example("en", "nl", f">>nl<< {en}", nl) for nl, en in list(read_split(tmp_path, "train"))[:5]] * 2
    batches = Batches(Examples(tmp_path / "mix", examples_of(part, ("nl", "en"), tmp_path, "train", 1)), 4)
    assert len(batches) == 3
    assert [each for batch in batches for each in batch] == sorted(expected, key=lambda each: len("".join(each)))


def test_the_command_prepares_verified_pairs_once_and_again_when_they_change(tmp_path, capsys):
    def run(pairs):
        (tmp_path / "pairs.csv").write_text("Complex;Simple\n" + "".join(f"{old};{new}\n" for old, new in pairs))
        call_command("prepare_corpora", "verified", data=tmp_path, work=tmp_path / "work")
        return json.loads(capsys.readouterr().out)

    first = run(PAIRS)
    assert first == run(PAIRS) and first["train"] == 72
    assert run(PAIRS[:40])["train"] == 36
