"""Running a converted sequence-to-sequence model: int8 on a CPU, float16 on a GPU."""

import json
from collections.abc import Collection, Sequence
from functools import cache, partial
from pathlib import Path

from simplify_engine.errors import Unavailable
from simplify_engine.i18n import gettext as _
from simplify_engine.models.encoder import device
from simplify_engine.models.halving import halving
from simplify_engine.models.translator_subwords import END, UNKNOWN, Subwords
from simplify_engine.text.parsing import Lang

MANIFEST = "translator.json"
"""Marks a folder as a converted translator, and names its family."""
BEAM = 4
MAX_TOKENS = 512
TOKENS_PER_BATCH = {"cpu": 512, "cuda": 16384}


class Translator:
    def __init__(self, folder: Path) -> None:
        import ctranslate2

        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        self.subwords = Subwords(folder, manifest["family"])
        self.max_tokens: int = manifest["max_tokens"]
        self.device = device()
        compute_type = _compute_type(self.device, manifest["family"])
        try:
            self._model = ctranslate2.Translator(str(folder), device=self.device, compute_type=compute_type)
        except RuntimeError as error:
            message = _("The model in {folder} cannot be loaded: {cause}")
            raise Unavailable(message.format(folder=folder, cause=error)) from error

    def translate(
        self, texts: Sequence[str], source: Lang, target: Lang, *, avoid: Collection[str] = ()
    ) -> list[list[str]]:
        """For each text its hypotheses, likeliest first, without the words in `avoid`.

        CTranslate2 cuts long input and output without a word. Here a text that does not fit has no hypotheses,
        and a hypothesis that the model did not end itself is left out.
        """
        encoded = {text: self.subwords.source(text, source) for text in texts if text.strip()}
        fitting = {text: tokens for text, tokens in encoded.items() if len(tokens) <= self.max_tokens}
        hypotheses = halving(partial(self._search, target=target, avoid=avoid), list(fitting.values()))
        found = dict(zip(fitting, hypotheses, strict=True))
        return [found.get(text, []) for text in texts]

    def _search(self, batch: Sequence[list[str]], target: Lang, avoid: Collection[str]) -> list[list[str]]:
        opening = self.subwords.tag(target)
        results = self._model.translate_batch(
            batch,
            [opening] * len(batch) if opening else None,
            batch_type="tokens",
            max_batch_size=TOKENS_PER_BATCH[self.device],
            beam_size=BEAM,
            num_hypotheses=BEAM,
            suppress_sequences=self.subwords.whole_words(avoid) or None,
            max_input_length=0,
            max_decoding_length=min(self.max_tokens, longest_output(max(map(len, batch)))),
            return_end_token=True,
        )
        return [self._whole(result.hypotheses, opening) for result in results]

    def _whole(self, hypotheses: list[list[str]], opening: list[str]) -> list[str]:
        whole = (tokens[len(opening) : -1] for tokens in hypotheses if tokens[-1:] == [END] and UNKNOWN not in tokens)
        return list(dict.fromkeys(filter(None, map(self.subwords.text, whole))))


def longest_output(input_tokens: int) -> int:
    """Past this a model is looping."""
    return 3 * input_tokens + 10


@cache
def translator(folder: Path) -> Translator:
    """Each model is loaded once."""
    return Translator(folder)


def _compute_type(chosen: str, family: str) -> str:
    import ctranslate2

    if chosen == "cpu":
        return "int8"
    # T5's activations can overflow float16, and in bfloat16 most of its translations change.
    return "float16" if family != "t5" and "float16" in ctranslate2.get_supported_compute_types(chosen) else "float32"
