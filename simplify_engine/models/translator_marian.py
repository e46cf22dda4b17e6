"""Turning a Marian checkpoint, such as opus-mt, into a CTranslate2 model without PyTorch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray

from simplify_engine.models.translator_weights import Weights, read_weights

_ACTIVATIONS = {
    "swish": common_spec.Activation.SWISH,
    "silu": common_spec.Activation.SWISH,
    "relu": common_spec.Activation.RELU,
    "gelu": common_spec.Activation.GELU,
}
_NEVER = -1e4
"""A bias that rules a token out, and still fits in float16."""


def convert_marian(checkpoint: Path, config: dict[str, Any], target: Path) -> None:
    weights = {
        name.removeprefix("model."): tensor.astype(np.float32) for name, tensor in read_weights(checkpoint).items()
    }
    spec = transformer_spec.TransformerSpec.from_config(
        (config["encoder_layers"], config["decoder_layers"]),
        config["encoder_attention_heads"],
        pre_norm=False,
        activation=_ACTIVATIONS[config["activation_function"]],
    )
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.scale_embeddings = bool(config["scale_embedding"])
        stack.position_encodings.encodings = _positions(config["max_position_embeddings"], config["d_model"])
        for index, layer in enumerate(stack.layer):
            _fill_layer(layer, weights, f"{side}.layers.{index}")

    spec.encoder.embeddings[0].weight = _embeddings(weights, "encoder")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = _embeddings(weights, "decoder")
    spec.decoder.projection.bias = weights["final_logits_bias"][0]
    # CTranslate2's own converter drops <pad> and starts from zeros. That holds for opus-mt as published, but
    # training in transformers moves the embedding. So <pad> stays as the start token, and is never written.
    spec.decoder.projection.bias[config["pad_token_id"]] = _NEVER

    separate = checkpoint / "target_vocab.json"
    written = _vocabulary(separate if separate.exists() else checkpoint / "vocab.json")
    spec.register_source_vocabulary(_vocabulary(checkpoint / "vocab.json"))
    spec.register_target_vocabulary(written)
    spec.config.decoder_start_token = written[config["decoder_start_token_id"]]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    def linear(spec: Any, *parts: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.{part}.weight"] for part in parts])
        spec.bias = np.concatenate([weights[f"{name}.{part}.bias"] for part in parts])

    def norm(block: Any, part: str) -> None:
        block.layer_norm.gamma, block.layer_norm.beta = (weights[f"{name}.{part}.{end}"] for end in ("weight", "bias"))

    linear(layer.self_attention.linear[0], "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
    linear(layer.self_attention.linear[1], "self_attn.out_proj")
    norm(layer.self_attention, "self_attn_layer_norm")
    if name.startswith("decoder"):
        linear(layer.attention.linear[0], "encoder_attn.q_proj")
        linear(layer.attention.linear[1], "encoder_attn.k_proj", "encoder_attn.v_proj")
        linear(layer.attention.linear[2], "encoder_attn.out_proj")
        norm(layer.attention, "encoder_attn_layer_norm")
    linear(layer.ffn.linear_0, "fc1")
    linear(layer.ffn.linear_1, "fc2")
    norm(layer.ffn, "final_layer_norm")


def _embeddings(weights: Weights, side: str) -> NDArray[Any]:
    """A safetensors file holds tied weights only once, under any one of their names."""
    names = (f"{side}.embed_tokens.weight", "shared.weight", "lm_head.weight")
    return weights[next(filter(weights.__contains__, names), "shared.weight")]


def _positions(count: int, width: int) -> NDArray[np.float32]:
    """Sines, then cosines. Checkpoints need not hold them."""
    angles = np.arange(count)[:, None] / 10000 ** (np.arange(0, width, 2) / width)
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)


def _vocabulary(path: Path) -> list[str]:
    numbers = json.loads(path.read_text(encoding="utf-8"))
    return sorted(numbers, key=numbers.get)
