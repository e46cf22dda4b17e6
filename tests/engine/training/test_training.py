"""Toy models, from the recipe to the engine."""

import hashlib
import json
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.pivot import PivotEngine
from simplify_engine.engines.pivot.profiles import read_profile
from simplify_engine.evaluation.pivot import benchmark, read_runs
from simplify_engine.knowledge import NO_KNOWLEDGE, VerifiedPair
from simplify_engine.models.provenance import read_provenance
from tests.translators import PAIRS, needs_train_extra

HARD = [(dutch.replace("koopt", "verwerft") if " koopt" in dutch else dutch, english) for dutch, english in PAIRS]
PLAIN = [(dutch, english.replace("purchases", "buys")) for dutch, english in PAIRS]
TOY = "batch_size = 24, subwords = 200, layers = 1, width = 64, dropout = 0, learning_rate = 3e-3"
RECIPE = f"""
[corpora]
hard = {{ source = "hard.nl", target = "hard.en", held_out = 1 }}
plain = {{ source = "plain.nl", target = "plain.en", held_out = 1 }}
english = {{ source = "hard.en", target = "plain.en", languages = ["en", "en"], held_out = 1 }}
verified = {{ pairs = "pairs.csv", languages = ["nl", "nl"], held_out = 1 }}

[models]
brief = {{ data = [{{ corpus = "hard" }}], steps = 4, batch_size = 16, dropout = 0, layers = 1, width = 64 }}
house = {{ data = [{{ corpus = "verified" }}], base = "tagged", steps = 150, batch_size = 16, learning_rate = 3e-3 }}

[models.tagged]
{TOY.replace(", ", chr(10))}
steps = 600
data = [
    {{ corpus = "hard", prefix = ">>en<<" }},
    {{ corpus = "english", prefix = ">>simple<<" }},
    {{ corpus = "plain", prefix = ">>nl<<", direction = "reverse" }},
]

[systems]
house.direct.model = "house"

[systems.pivot]
to_english = {{ model = "tagged", prefix = ">>en<<" }}
simplify = {{ model = "tagged", prefix = ">>simple<<" }}
to_dutch = {{ model = "tagged", prefix = ">>nl<<" }}
"""


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for name, pairs in (("hard", HARD), ("plain", PLAIN)):
        for lang, lines in zip(("nl", "en"), zip(*pairs, strict=True), strict=True):
            (folder / f"{name}.{lang}").write_text("\n".join(lines))
    rows = (f"{hard[0]},{plain[0]}\n" for hard, plain in zip(HARD, PLAIN, strict=True))
    (folder / "pairs.csv").write_text("Complex,Simple\n" + "".join(rows))
    (folder / "recipe.toml").write_text(RECIPE)
    (folder / "twice.toml").write_text(f"runs = 2\n{RECIPE}")
    return folder


def train(data, name, work=None, recipe="recipe.toml"):
    with redirect_stdout(StringIO()) as output:
        call_command("train", data / recipe, name, data=data, work=work or data / "work")
    return [json.loads(line) for line in output.getvalue().splitlines()]


def candidate(data, system):
    engine = PivotEngine("nl", NO_KNOWLEDGE, profile=read_profile(Path(train(data, system)[-1]["profile"])))
    return engine.draft([Sentence("De huurder verwerft Lindelaan 12.")])[0][0]


@needs_train_extra
def test_one_tagged_model_learns_all_three_stages(data):
    draft = candidate(data, "pivot")
    assert draft.text == "De huurder koopt Lindelaan 12."
    assert [text for _label, text in draft.trace] == [
        f"The tenant {verb} Lindelaan 12." for verb in ("purchases", "buys")
    ]


@needs_train_extra
def test_fine_tuning_on_verified_pairs_gives_a_direct_simplifier(data):
    assert candidate(data, "house").text == "De huurder koopt Lindelaan 12."


@needs_train_extra
def test_a_model_names_the_files_that_it_and_its_base_were_trained_on(data):
    folder = Path(train(data, "house")[0]["folder"])
    files = {file.name: file for file in read_provenance(folder / "converted")}
    assert files.pop("pairs.csv")[1:] == (hashlib.sha256((data / "pairs.csv").read_bytes()).hexdigest(), True)
    assert {name: file.dutch_pairs for name, file in files.items()} == dict.fromkeys(
        ["hard.nl", "hard.en", "plain.nl", "plain.en"], False
    )
    assert read_provenance(folder / "checkpoint") == read_provenance(folder / "converted")


@needs_train_extra
def test_the_table_gives_mean_and_deviation_over_runs(data):
    runs = read_runs([Path(train(data, "pivot")[-1]["profile"])] * 2)
    for copy, row in benchmark([VerifiedPair("De huurder verwerft X1.", "De huurder koopt X1.")], runs).values():
        assert (row["system"], row["runs"], round(row["bleu"]), row["bleu_sd"]) == ("pivot", 2, 100, 0)
        assert copy["bleu"] < 100


@needs_train_extra
def test_an_interrupted_training_carries_on_to_the_same_weights_and_each_run_has_its_own(data, tmp_path, monkeypatch):
    from transformers import Trainer

    def weights(made):
        return (Path(made["folder"]) / "checkpoint" / "model.safetensors").read_bytes()

    first, second = train(data, "brief", recipe="twice.toml")
    steps, real_step = [], Trainer.training_step

    def step(trainer, *arguments):
        steps.append(trainer.state.global_step)
        if steps == [0, 1, 2]:
            raise KeyboardInterrupt
        return real_step(trainer, *arguments)

    monkeypatch.setattr(Trainer, "training_step", step)
    with pytest.raises(KeyboardInterrupt):
        train(data, "brief", tmp_path)
    (resumed,) = train(data, "brief", tmp_path)
    train(data, "brief", tmp_path)
    assert steps == [0, 1, 2, 2, 3]
    assert weights(resumed) == weights(first) != weights(second)
