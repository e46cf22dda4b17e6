"""Tiny translators in the layouts of the real ones."""

import json
import shutil
from importlib.util import find_spec
from itertools import product

import numpy as np
import pytest
import sentencepiece
from safetensors.numpy import save_file

PEOPLE = {"De buurman": "The neighbour", "De arts": "The doctor", "De huurder": "The tenant", "Het kind": "The child"}
DEEDS = {"koopt": "purchases", "ziet": "sees", "zoekt": "seeks", "verkoopt": "sells"}
THINGS = {"een fiets": "a bike", "een huis": "a house", "een boek": "a book", "een kaart": "a card", "X1": "X1"}
PAIRS = [
    (f"{' '.join(words)}.", f"{PEOPLE[words[0]]} {DEEDS[words[1]]} {THINGS[words[2]]}.")
    for words in product(PEOPLE, DEEDS, THINGS)
]
WIDTH = 32


def needs_train_extra(test):
    missing = [name for name in ("torch", "transformers", "accelerate", "gensim") if not find_spec(name)]
    return pytest.mark.train(pytest.mark.skipif(bool(missing), reason=f"needs the train extra: {missing}")(test))


def learn_subwords(path, texts):
    with path.open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(texts),
            model_writer=file,
            model_type="bpe",
            vocab_size=200,
            hard_vocab_limit=False,
            minloglevel=2,
        )
    model = sentencepiece.SentencePieceProcessor(model_file=str(path))
    return [model.id_to_piece(number) for number in range(3, model.get_piece_size())]


def marian_vocabulary(folder):
    """As opus-mt has it: subwords for each side, and one vocab.json in an order of its own that ends in <pad>."""
    folder.mkdir(exist_ok=True)
    dutch, english = zip(*PAIRS, strict=True)
    pieces = {*learn_subwords(folder / "source.spm", dutch), *learn_subwords(folder / "target.spm", english)}
    numbers = {token: number for number, token in enumerate(["</s>", "<unk>", *sorted(pieces), ">>eng<<", "<pad>"])}
    (folder / "vocab.json").write_text(json.dumps(numbers))
    return numbers


def marian_config(numbers):
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 2 * WIDTH}
    return {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()} | {
        "vocab_size": len(numbers),
        "d_model": WIDTH,
        "activation_function": "swish",
        "scale_embedding": True,
        "max_position_embeddings": 128,
        "pad_token_id": numbers["<pad>"],
        "decoder_start_token_id": numbers["<pad>"],
    }


def biased_marian(folder, biases):
    """A checkpoint made without PyTorch. Its weights are zero, so `biases` alone decide what it writes."""
    numbers = marian_vocabulary(folder)
    (folder / "config.json").write_text(json.dumps({"model_type": "marian", **marian_config(numbers)}))
    shapes = {"fc1": (2 * WIDTH, WIDTH), "fc2": (WIDTH, 2 * WIDTH), "final_layer_norm": (WIDTH,)}
    for attention in ("self_attn", "encoder_attn"):
        shapes |= {f"{attention}.{name}_proj": (WIDTH, WIDTH) for name in ("q", "k", "v", "out")}
        shapes[f"{attention}_layer_norm"] = (WIDTH,)
    weights = {"model.shared.weight": np.zeros((len(numbers), WIDTH), np.float32)}
    for side, (name, shape) in product(("encoder", "decoder"), shapes.items()):
        weights[f"model.{side}.layers.0.{name}.weight"] = np.zeros(shape, np.float32)
        weights[f"model.{side}.layers.0.{name}.bias"] = np.zeros(shape[0], np.float32)
    weights["final_logits_bias"] = np.array([[biases.get(token, -50) for token in numbers]], np.float32)
    save_file(weights, folder / "model.safetensors")
    return folder


def without_weights(checkpoint, folder):
    return shutil.copytree(checkpoint, folder, ignore=shutil.ignore_patterns("*.safetensors"))
