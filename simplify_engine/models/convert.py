"""Turning a BERT or RoBERTa checkpoint into a CTranslate2 encoder, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray
from safetensors.numpy import load_file

Weights = dict[str, NDArray[Any]]


def convert_encoder(checkpoint: Path, target: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))
    weights = {
        name.removeprefix("roberta.").removeprefix("bert."): tensor
        for name, tensor in load_file(checkpoint / "model.safetensors").items()
    }
    if "lm_head.bias" in weights:
        _save_masked_word_head(weights, target)
    spec = transformer_spec.TransformerEncoderModelSpec(_encoder_spec(config, weights))
    # Text is tokenised outside CTranslate2, which is given ids but insists on a vocabulary.
    spec.register_vocabulary([str(index) for index in range(config["vocab_size"])])
    spec.config.unk_token = "0"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(checkpoint / "tokenizer.json", target)


def _encoder_spec(config: dict[str, Any], weights: Weights) -> Any:
    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    first_position = config["pad_token_id"] + 1 if "roberta" in config["model_type"] else 0
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"][first_position:]
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{index}"
        linear(layer.self_attention.linear[0], *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{name}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{name}.attention.output.LayerNorm")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")
    return encoder


def _save_masked_word_head(weights: Weights, target: Path) -> None:
    """CTranslate2's encoder has no masked-word head, so it is kept beside the model and applied with NumPy."""
    head = {name.removeprefix("lm_head."): tensor for name, tensor in weights.items() if name.startswith("lm_head.")}
    np.savez(target / "head.npz", allow_pickle=False, **head)
    np.save(target / "words.npy", weights["embeddings.word_embeddings.weight"].astype(np.float16))
