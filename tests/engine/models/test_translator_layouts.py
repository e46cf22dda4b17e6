"""A tiny model of each family learns a few sentences. Converted, it must write what transformers writes."""

import json
import os
import subprocess
import sys

import pytest

from simplify_engine.evaluation.translator import benchmark, generate
from simplify_engine.models.translator import Translator
from simplify_engine.models.translator_install import family_of, install_translator
from tests import translators
from tests.translators import PAIRS, WIDTH, learn_subwords, needs_train_extra

DUTCH, ENGLISH = map(list, zip(*PAIRS[::7], strict=True))
TEXTS = [text for pair in PAIRS for text in pair]


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("KLAARTAAL_MODEL_DIR", str(tmp_path / "models"))


def taught(model_class, config, tokenizer, folder):
    import torch

    torch.manual_seed(0)
    model = model_class(config).eval()
    batch = tokenizer(DUTCH, text_target=ENGLISH, padding=True, return_tensors="pt")
    batch["labels"][batch["labels"] == tokenizer.pad_token_id] = -100
    optimizer = torch.optim.Adam(model.parameters(), 5e-3)
    for _step in range(250):
        optimizer.zero_grad()
        output = model(**batch)
        # Some doubt about every token but the end, or the beam fills up with sentences that stop halfway.
        chances = output.logits.log_softmax(-1)
        (output.loss - 0.1 * chances[..., torch.arange(config.vocab_size) != tokenizer.eos_token_id].mean()).backward()
        optimizer.step()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model


@pytest.fixture(scope="module")
def marian(tmp_path_factory):
    from transformers import MarianConfig, MarianMTModel, MarianTokenizer

    folder = tmp_path_factory.mktemp("marian")
    config = MarianConfig(**translators.marian_config(translators.marian_vocabulary(folder)), init_std=0.1)
    tokenizer = MarianTokenizer(*(str(folder / name) for name in ("source.spm", "target.spm", "vocab.json")))
    return folder, taught(MarianMTModel, config, tokenizer, folder)


def t5(folder):
    from transformers import T5Config, T5ForConditionalGeneration, T5Tokenizer

    pieces = ["<pad>", "</s>", "<unk>", *learn_subwords(folder / "spiece.model", TEXTS)]
    tokenizer = T5Tokenizer(vocab=[(piece, -1.0) for piece in pieces], extra_ids=0)
    sizes = {"d_model": WIDTH, "d_kv": 16, "d_ff": 64, "num_layers": 1, "num_heads": 2}
    config = T5Config(vocab_size=len(tokenizer), decoder_start_token_id=0, **sizes)
    taught(T5ForConditionalGeneration, config, tokenizer, folder)


def m2m100(folder):
    from transformers import M2M100Tokenizer

    pieces = ["<s>", "<pad>", "</s>", "<unk>", *learn_subwords(folder / "sentencepiece.bpe.model", TEXTS)]
    (folder / "vocab.json").write_text(json.dumps({piece: number for number, piece in enumerate(pieces)}))
    files = (str(folder / name) for name in ("vocab.json", "sentencepiece.bpe.model"))
    tokenizer = M2M100Tokenizer(*files, src_lang="nl", tgt_lang="en")
    multilingual(tokenizer, len(pieces) + len(tokenizer.lang_code_to_token) + tokenizer.num_madeup_words, folder)


def nllb(folder):
    from transformers import NllbTokenizer

    words = sorted({f"▁{word}" for text in TEXTS for word in text.strip(".").split()})
    merges = list(dict.fromkeys((word[:end], word[end]) for word in words for end in range(1, len(word))))
    pieces = ["<s>", "<pad>", "</s>", "<unk>", ".", *sorted(set("".join(words))), *map("".join, merges)]
    vocab = {piece: number for number, piece in enumerate(pieces)}
    tokenizer = NllbTokenizer(vocab=vocab, merges=merges, src_lang="nld_Latn", tgt_lang="eng_Latn")
    multilingual(tokenizer, len(tokenizer), folder)


def multilingual(tokenizer, size, folder):
    from transformers import M2M100Config, M2M100ForConditionalGeneration

    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 64}
    sides = {f"{side}_{name}": value for side in ("encoder", "decoder") for name, value in sizes.items()}
    config = M2M100Config(vocab_size=size, d_model=WIDTH, max_position_embeddings=256, init_std=0.1, **sides)
    taught(M2M100ForConditionalGeneration, config, tokenizer, folder)


def assert_like_transformers(checkpoint):
    translator = Translator(install_translator(str(checkpoint)))
    ours = [found[0] for found in translator.translate(DUTCH, "nl", "en")]
    assert ours == generate(checkpoint, translator, "nl", "en", 4)(DUTCH) == ENGLISH


@needs_train_extra
def test_marian_writes_what_transformers_writes(marian):
    assert_like_transformers(marian[0])


@needs_train_extra
@pytest.mark.parametrize("make", [t5, m2m100, nllb])
def test_the_other_families_do_too(make, tmp_path_factory):
    make(folder := tmp_path_factory.mktemp(make.__name__))
    assert family_of(folder) == make.__name__
    assert_like_transformers(folder)


@needs_train_extra
@pytest.mark.parametrize("zipped", [False, True], ids=["as opus-mt was saved in 2020", "as PyTorch saves now"])
def test_a_pickled_marian_installs_and_runs_without_pytorch(marian, zipped, tmp_path):
    import torch

    folder = translators.without_weights(marian[0], tmp_path / "opus-mt")
    torch.save(marian[1].state_dict(), folder / "pytorch_model.bin", _use_new_zipfile_serialization=zipped)
    program = """
import sys
sys.modules["torch"] = sys.modules["transformers"] = None
from simplify_engine.models.translator import Translator
from simplify_engine.models.translator_install import install_translator
for found in Translator(install_translator(sys.argv[1])).translate(sys.argv[2:], "nl", "en"):
    print(found[0])
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.check_output([sys.executable, "-c", program, folder, *DUTCH], text=True, env=environment)
    assert output.splitlines() == ENGLISH


@needs_train_extra
def test_the_speed_benchmark_compares_equal_translations(marian):
    assert [row["agreement"] for row in benchmark(marian[0], DUTCH, "nl", "en")] == [100, 100, 100]
