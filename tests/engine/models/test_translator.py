import os
import pickle
import shutil
from fnmatch import fnmatch

import pytest

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.models import translator_install
from simplify_engine.models.translator import Translator
from simplify_engine.models.translator_install import install_translator
from tests.translators import biased_marian, without_weights

SHORT = {"▁a": 1, "▁The": 0.5, "</s>": 2}


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("KLAARTAAL_MODEL_DIR", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def writing(tmp_path):
    return lambda biases: Translator(install_translator(str(biased_marian(tmp_path / "checkpoint", biases))))


def test_each_text_gets_its_hypotheses_and_an_empty_one_none(writing):
    first, empty, again = writing(SHORT).translate(["De arts", " ", "De arts"], "nl", "en")
    assert {"a", "The"} <= set(first)
    assert (empty, again) == ([], first)


def test_an_avoided_word_is_never_written(writing):
    (found,) = writing(SHORT).translate(["De arts"], "nl", "en", avoid=["a", "onbekend"])
    assert found[0] == "The" and not any("a" in text.split() for text in found)


def test_a_text_that_does_not_fit_is_refused_rather_than_cut(writing):
    long, short = writing(SHORT).translate(["De arts " * 100, "De arts"], "nl", "en")
    assert short and not long


def test_a_hypothesis_that_never_ends_is_left_out(writing):
    assert writing({"▁a": 1, "▁The": 1, "</s>": -500}).translate(["De arts"], "nl", "en") == [[]]


@pytest.mark.parametrize("token", ["<unk>", "<pad>"])
def test_no_special_token_reaches_a_text(writing, token):
    (found,) = writing(SHORT | {token: 1.2}).translate(["De arts"], "nl", "en")
    assert found and not any("<" in text for text in found)


def test_a_target_tag_stays_one_token(writing):
    assert writing(SHORT).subwords.source(">>eng<< De", "nl") == [">>eng<<", "▁De", "</s>"]


def test_a_folder_is_converted_once_and_again_when_it_changes(tmp_path):
    checkpoint = str(biased_marian(tmp_path / "checkpoint", SHORT))
    converted = install_translator(checkpoint)
    assert install_translator(checkpoint) == install_translator(str(converted)) == converted
    os.utime(f"{checkpoint}/model.safetensors", (1, 1))
    assert install_translator(checkpoint) != converted


def test_a_hub_name_is_fetched_with_one_copy_of_its_weights(tmp_path, monkeypatch):
    repository, fetched = biased_marian(tmp_path / "hub", SHORT), []
    for name in ("pytorch_model.bin", "tf_model.h5"):
        (repository / name).touch()

    def download(name, local_dir, allow_patterns):
        local_dir.mkdir(exist_ok=True)
        for path in repository.iterdir():
            if any(fnmatch(path.name, pattern) for pattern in allow_patterns):
                fetched.append(shutil.copy(path, local_dir).rpartition("/")[2])

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    assert Translator(install_translator("maker/tiny")).translate(["De arts"], "nl", "en")[0]
    assert sorted(fetched) == ["config.json", "model.safetensors", "source.spm", "target.spm", "vocab.json"]


def test_a_failed_download_is_one_line_and_installs_nothing(models, monkeypatch):
    def download(*arguments, **options):
        raise ConnectionError("no route")

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    with pytest.raises(Unavailable, match=r"maker/tiny.*ConnectionError"):
        install_translator("maker/tiny")
    assert [path.name for path in models.iterdir()] == [".incomplete"]


def test_what_is_no_model_is_refused(tmp_path):
    with pytest.raises(BadInput, match="is geen map"):
        install_translator(str(tmp_path / "missing"))
    with pytest.raises(BadInput, match="geen model van het type"):
        install_translator(str(tmp_path))


def test_a_checkpoint_cannot_run_code(tmp_path):
    class Touch:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    folder = without_weights(biased_marian(tmp_path / "whole", SHORT), tmp_path / "pickled")
    (folder / "pytorch_model.bin").write_bytes(pickle.dumps(Touch()))
    with pytest.raises(BadInput, match="mkdir is not allowed"):
        install_translator(str(folder))
    assert not (tmp_path / "ran").exists()


def test_a_damaged_model_says_so(tmp_path):
    converted = install_translator(str(biased_marian(tmp_path / "checkpoint", SHORT)))
    (converted / "model.bin").write_bytes((converted / "model.bin").read_bytes()[:100])
    with pytest.raises(Unavailable, match="laden lukt niet"):
        Translator(converted)


def test_other_families_ask_for_the_train_extra(tmp_path, monkeypatch):
    (tmp_path / "config.json").write_text('{"model_type": "t5"}')
    monkeypatch.setattr(translator_install, "find_spec", lambda name: None)
    with pytest.raises(Unavailable, match=r"\[train\]"):
        install_translator(str(tmp_path))
