"""The paper's systems, on a made-up corpus in which it is plain what each resource should find."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.evaluation.lexical import plots, tables
from simplify_engine.evaluation.lexical.experiment import Experiment
from simplify_engine.substitution.instances import read_instances
from simplify_engine.substitution.paper import generators, learning, rankers, selectors
from simplify_engine.substitution.resources import embeddings, tally
from simplify_engine.substitution.resources import shelf as shelves
from simplify_engine.substitution.resources.corpus import read_pairs, read_parallel
from simplify_engine.substitution.systems import NAMES, substitutes

BUILDINGS, VERBS = ("house", "home", "dwelling"), ("bought", "purchased", "sold")
LINES = [f"{who} {verb} the {what} today ." for who, verb, what in product(("We", "They", "She"), VERBS, BUILDINGS)]
LINES += ["We bought the house today ."] * 3 + [f"A {pet} sleeps outside ." for pet in ("dog", "cat") for _ in range(6)]
PAIRS = [(line, line.replace("purchased", "bought").replace("dwelling", "house")) for line in LINES]
INSTANCES = read_instances(
    f"They {verb} the {what} today .\t{line}"
    for verb, what, line in [
        ("purchased", "home", "purchased\t1\t1:bought\t2:acquired"),
        ("sold", "dwelling", "dwelling\t3\t1:house\t2:home\t3:abode"),
        ("sold", "home", "home\t3\t1:house\t2:residence"),
        ("bought", "house", "bought\t1\t1:got\t2:purchased"),
    ]
)


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    (folder / "corpus.txt").write_text("\n".join(LINES * 3))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shelves, "model_dir", lambda: folder)
        patch.setattr(embeddings, "_LEAST_EVIDENCE", 1)
        built = shelves.shelf("en")
        built.build_from_corpus(
            [folder / "corpus.txt"], shelves.FROM_CORPUS, shelves.Settings(dimensions=16, clusters=8)
        )
        built.build_from_pairs(lambda: PAIRS, "pairs")
        learning.train_all(INSTANCES, "en", "instances")
        yield built


@pytest.fixture(scope="module")
def dwelling(target, shelf):
    return target("They sold the dwelling today .", "dwelling")


@given(st.lists(st.integers(0, 2**64 - 1) | st.integers(0, 5)))
def test_a_tally_counts_like_a_counter_across_batches(keys):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tally, "_BATCH", 3)
        counted = tally.Tally.of(keys)
    assert {key: counted[key] for key in [*keys, 6]} == {6: 0} | Counter(keys)


def test_the_language_model_prefers_what_it_has_seen(shelf):
    assert shelf.ngrams.count("a", "dog", "sleeps") == 18
    assert shelf.ngrams.log_probability("the", "house") > shelf.ngrams.log_probability("the", "dog")
    assert shelf.ngrams.log_probability("the", "dog") > shelf.ngrams.log_probability("the", "unseen")


def test_words_in_like_company_get_like_vectors(shelf):
    home, dog = shelf.glove.similarities("dwelling", ["home", "dog"])
    assert home > dog


def test_devlin_gives_synonyms_and_biran_those_in_the_simple_corpus(dwelling):
    assert {"home", "abode"} <= set(generators.devlin(dwelling))
    assert generators.biran(dwelling) == ["home"]


def test_yamamoto_takes_words_of_the_same_class_from_the_definition(dwelling):
    assert "housing" in generators.yamamoto(dwelling)
    assert "living" not in generators.yamamoto(dwelling)


def test_horn_finds_what_was_aligned_with_any_form(shelf, target):
    assert set(generators.horn(target("We want to purchase a car.", "purchase"))) == {"bought"}


def test_paetzold_keeps_to_the_word_class(dwelling):
    assert {"house", "home"} <= set(generators.paetzold(dwelling)) <= {"house", "home", "dog", "cat", "today"}


def test_lesk_takes_the_sense_that_the_sentence_speaks_of(target):
    hard, candidates = target("The depository institution is a financial bank .", "bank"), ["banking company", "cant"]
    assert selectors.lesk(hard, candidates) == ["banking company"]
    assert selectors.first_sense(hard, candidates) == []


def test_aluisio_keeps_words_with_the_same_tag_and_belder_those_of_the_same_cluster(dwelling):
    candidates = ["home", "dog", "bought", "unseen"]
    assert selectors.aluisio(dwelling, candidates) == ["home", "dog"]
    assert selectors.belder(dwelling, candidates) == ["home"]


def test_the_boundary_selector_keeps_the_better_half(dwelling):
    select = selectors.paetzold(learning.load("boundary-selector", "en"))
    assert set(select(dwelling, ["unseen", "home", "sleeps", "house"])) == {"home", "house"}


@pytest.mark.parametrize("ranker", [rankers.devlin, rankers.biran, rankers.bott, rankers.yamamoto, rankers.glavas])
def test_each_ranker_prefers_a_common_word_to_a_rare_one(ranker, dwelling, shelf, monkeypatch):
    monkeypatch.setitem(vars(shelf), "standard_counts", shelf.ngrams)  # Counting Brown takes seconds.
    rare, common = ranker(dwelling, ["habitation", "house"])
    assert common > rare


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"default", "biran"}))
def test_each_named_system_gives_substitutes(name, shelf):
    words = next(substitutes(INSTANCES[1:2], "en", name))
    assert {"house", "home", "housing"} & set(words)
    assert "dwelling" not in words


def test_the_tables_set_our_figure_beside_the_published_one_and_can_be_drawn(shelf, tmp_path):
    rows = {row["system"]: row for row in tables.table(3, Experiment(INSTANCES, "en"))}
    assert len(rows) == 7
    assert (rows["No Selection"]["potential"], rows["No Selection"]["potential, paper"]) == (1, 0.94)
    assert rows["Aluisio"]["resources"] == "corpus.txt"
    plots.draw("Selection", list(rows.values()), tmp_path / "plot.svg")
    assert "Aluisio" in (tmp_path / "plot.svg").read_text()


def test_a_resource_that_only_the_user_has_data_for_names_its_command(tmp_path):
    with pytest.raises(Unavailable, match="build_resources --lang nl --parallel"):
        shelves.Shelf("nl", tmp_path).alignments  # noqa: B018


def test_a_failed_build_keeps_the_old_corpus(shelf, tmp_path):
    (tmp_path / "empty.txt").write_text("\n \n")
    with pytest.raises(BadInput):
        shelf.build_from_corpus([tmp_path / "empty.txt"], [], shelves.Settings())
    assert shelf.source("corpus") == shelf.source("glove") == "corpus.txt"


def test_parallel_text_is_read_from_two_files_or_one(tmp_path):
    (tmp_path / "both").write_text("Hard one.\nEasy one.\n*****\nHard two.\nEasy two.\n")
    (tmp_path / "short").write_text("One line.\n")
    assert list(read_pairs(tmp_path / "both")) == [("Hard one.", "Easy one."), ("Hard two.", "Easy two.")]
    with pytest.raises(BadInput, match="evenveel regels"):
        list(read_parallel(tmp_path / "both", tmp_path / "short"))
