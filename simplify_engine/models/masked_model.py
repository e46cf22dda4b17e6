"""An encoder with its masked-word head, which CTranslate2 lacks."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

import numpy as np

from simplify_engine.models.catalogue import ENGLISH_MASKED_WORDS, MASKED_WORDS, HubEncoder
from simplify_engine.models.encoder import Encoder, Vectors


class MaskedModel:
    def __init__(self, model: HubEncoder) -> None:
        self.encoder, folder = Encoder(model), model.path()
        self.start, self.mask, self.end = map(self.encoder.tokenizer.token_to_id, ("<s>", "<mask>", "</s>"))
        with np.load(folder / "head.npz") as head:
            self._head = dict(head)
        self.biases: Vectors = self._head["bias"]
        self._table = folder / "words.npy"
        # RoBERTa keeps the space before a word in its first piece. XLM-R adds one by itself.
        self._space = " " if self.encoder.tokenizer.normalizer is None else ""

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        spaced = [self._space * (text.strip()[:1] not in ",.;:?!)") + text.strip() for text in texts]
        return [each.ids for each in self.encoder.tokenizer.encode_batch(spaced, add_special_tokens=False)]

    def vectors(self, pieces: Sequence[int]) -> Vectors:
        """Read row by row: indexing the mapped table would draw most of its 384 MB into the worker."""
        table = np.load(self._table, mmap_mode="r")
        rows = []
        with self._table.open("rb", buffering=0) as file:
            for piece in pieces:
                file.seek(table.offset + piece * table.strides[0])
                rows.append(np.frombuffer(file.read(table.strides[0]), table.dtype))
        return np.stack(rows).astype(np.float32)

    def expectations(self, states: Vectors) -> Vectors:
        """A row for each state. Its dot product with a piece's vector, plus the piece's bias, is that piece's logit."""
        head = self._head
        hidden = states @ head["dense.weight"].T + head["dense.bias"]
        hidden *= 0.5 * (1 + np.tanh(0.7978846 * (hidden + 0.044715 * hidden**3)))  # GELU
        hidden = (hidden - hidden.mean(1, keepdims=True)) / np.sqrt(hidden.var(1, keepdims=True) + 1e-5)
        scaled: Vectors = hidden * head["layer_norm.weight"] + head["layer_norm.bias"]
        return scaled


_loading = Lock()


def masked_model(lang: str) -> MaskedModel:
    """Loaded once, also when two threads ask at the same moment."""
    with _loading:
        return _load(lang)


@cache
def _load(lang: str) -> MaskedModel:
    return MaskedModel(ENGLISH_MASKED_WORDS if lang == "en" else MASKED_WORDS)
