"""Our system against the LSBert recipe (Qiang and others, 2020) on transformers, with the same encoder."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from simplify_engine.checks.stems import stem
from simplify_engine.errors import Unavailable
from simplify_engine.i18n import gettext as _
from simplify_engine.models.catalogue import ENGLISH_MASKED_WORDS
from simplify_engine.models.vectors import english_vectors
from simplify_engine.substitution.forms import frequency
from simplify_engine.substitution.instances import Instance
from simplify_engine.substitution.systems import substitutes

_CANDIDATES = 10
_WINDOW = 5
_SLOW_SAMPLE = 12
"""Instances for LSBert, which would take most of an hour for all of BenchLS."""


class LSBert:
    """Generates from the sentence followed by its masked copy, and averages four rankings of the candidates."""

    def __init__(self) -> None:
        try:
            from transformers import AutoModelForMaskedLM, AutoTokenizer

            self.model = AutoModelForMaskedLM.from_pretrained(ENGLISH_MASKED_WORDS.repository).requires_grad_(False)
        except ImportError as error:
            raise Unavailable(_("Comparing with LSBert needs: pip install torch transformers")) from error
        self.tokenizer = AutoTokenizer.from_pretrained(ENGLISH_MASKED_WORDS.repository)

    def substitutes(self, instance: Instance, *, with_loss: bool) -> list[str]:
        before, after = instance.sentence[: instance.span.start], instance.sentence[instance.span.end :]
        pair = self.tokenizer(instance.sentence, before + self.tokenizer.mask_token + after)["input_ids"]
        guesses = (
            self.tokenizer.decode(piece).strip().lower() for piece in self._at_masks([pair])[0].argsort()[:-80:-1]
        )
        others = [word for word in guesses if word.isalpha() and stem(word, "en") != stem(instance.word, "en")]
        words = list(dict.fromkeys(others))[:_CANDIDATES]
        scores: list[Any] = [
            -np.arange(len(words)),
            english_vectors().similarities(instance.word, words),
            [frequency(word, "en") for word in words],
        ]
        if with_loss:
            windows = (" ".join([*before.split()[-_WINDOW:], word, *after.split()[:_WINDOW]]) for word in words)
            scores.append(list(map(self._likelihood, windows)))
        return [words[place] for place in np.argsort(-np.argsort(np.argsort(scores)).sum(0))]

    def _likelihood(self, window: str) -> float:
        """Each piece is masked in turn. The copies go in one batch, which is faster than the original's loop."""
        pieces = self.tokenizer(window)["input_ids"]
        places = range(1, len(pieces) - 1)
        rows = self._at_masks([[*pieces[:at], self.tokenizer.mask_token_id, *pieces[at + 1 :]] for at in places])
        return float(np.mean([row[pieces[at]] for row, at in zip(rows, places, strict=True)]))

    def _at_masks(self, sequences: list[list[int]]) -> np.ndarray:
        import torch

        ids = torch.tensor(sequences)
        states = self.model.base_model(ids).last_hidden_state[ids == self.tokenizer.mask_token_id]
        return np.asarray(self.model.lm_head(states).log_softmax(-1).numpy())


def benchmark(instances: Sequence[Instance]) -> list[dict[str, str | float]]:
    """From raw text to ranked substitutes. Seconds are processor time, which hardly depends on other work."""
    peer = LSBert()

    def one_by_one(sample: Sequence[Instance], *, with_loss: bool) -> list[list[str]]:
        return [peer.substitutes(instance, with_loss=with_loss) for instance in sample]

    sample = instances[:: max(len(instances) // _SLOW_SAMPLE, 1)][:_SLOW_SAMPLE]
    rates = {
        "Klaartaal": _rate(lambda each: list(substitutes(each, "en")), instances),
        "LSBert": _rate(partial(one_by_one, with_loss=True), sample),
        "LSBert without its language-model loss": _rate(partial(one_by_one, with_loss=False), sample),
    }
    return [
        {"system": name, "words_per_second": rate, "klaartaal_times_as_fast": rates["Klaartaal"] / rate}
        for name, rate in rates.items()
    ]


def _rate(work: Callable[[Sequence[Instance]], object], instances: Sequence[Instance]) -> float:
    work(instances[:1])  # Loads the models.
    start = time.process_time()
    work(instances)
    return len(instances) / (time.process_time() - start)
