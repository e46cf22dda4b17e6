"""Running a converted encoder on the chosen device."""

import ctypes
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simplify_engine.errors import Unavailable
from simplify_engine.i18n import gettext as _
from simplify_engine.models.catalogue import HubEncoder
from simplify_engine.models.halving import halving

Vectors = NDArray[np.float32]

MAX_TOKENS = 512
TOKENS_PER_BATCH = 1024

_tokenizers: dict[str, Any] = {}


def device() -> str:
    import ctranslate2

    chosen = os.environ.get("KLAARTAAL_DEVICE", "").lower() or "auto"
    if chosen not in ("auto", "cpu", "cuda"):
        raise Unavailable(_("KLAARTAAL_DEVICE must be auto, cpu or cuda."))
    if chosen != "cpu" and ctranslate2.get_cuda_device_count() and _has_cublas():
        return "cuda"
    if chosen == "cuda":
        raise Unavailable(_("KLAARTAAL_DEVICE is cuda, but no GPU with cuBLAS 12 was found."))
    return "cpu"


def _has_cublas() -> bool:
    """CTranslate2 counts a GPU that it cannot use, and would only fail at the first sentence."""
    try:
        ctypes.CDLL("libcublas.so.12")
    except OSError:
        return False
    return True


def _tokenizer(model: HubEncoder) -> Any:
    from tokenizers import Tokenizer

    if model.vocabulary not in _tokenizers:
        tokenizer = Tokenizer.from_file(str(model.path() / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        _tokenizers[model.vocabulary] = tokenizer
    return _tokenizers[model.vocabulary]


class Encoder:
    def __init__(self, model: HubEncoder) -> None:
        import ctranslate2

        self.tokenizer = _tokenizer(model)
        self._model = ctranslate2.Encoder(str(model.path()), device=device(), compute_type="int8_float32")

    def states(self, sequences: Sequence[Sequence[int]]) -> list[Vectors]:
        """For each sequence of at most MAX_TOKENS token ids, the last layer's vector for each token."""
        # Sequences of like length go together, since a batch is padded to its longest.
        waiting = sorted(range(len(sequences)), key=lambda index: -len(sequences[index]))
        found: dict[int, Vectors] = {}
        while waiting:
            size = TOKENS_PER_BATCH // len(sequences[waiting[0]])
            batch, waiting = waiting[:size], waiting[size:]
            found.update(zip(batch, halving(self._forward, [sequences[index] for index in batch]), strict=True))
        return [found[index] for index in range(len(sequences))]

    def _forward(self, batch: Sequence[Sequence[int]]) -> list[Vectors]:
        import ctranslate2

        output = self._model.forward_batch([list(sequence) for sequence in batch]).last_hidden_state
        padded = np.array(output.to_device(ctranslate2.Device.cpu))
        return [vectors[: len(sequence)] for sequence, vectors in zip(batch, padded, strict=True)]
