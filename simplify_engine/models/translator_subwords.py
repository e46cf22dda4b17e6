"""How each family of translators cuts a text into tokens, and is told its languages."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from simplify_engine.text.parsing import Lang

Family = Literal["marian", "t5", "m2m100", "nllb"]

END = "</s>"
UNKNOWN = "<unk>"
TARGET_TAG = re.compile(r">>\w+<<")
"""How a multilingual Marian model is told what to write, as in ">>nld<< Good morning"."""

FILES: dict[Family, tuple[str, str]] = {
    "marian": ("source.spm", "target.spm"),
    "m2m100": ("sentencepiece.bpe.model", "sentencepiece.bpe.model"),
    # For these two, transformers 5 saves the SentencePiece model in its own format only.
    "t5": ("tokenizer.json", "tokenizer.json"),
    "nllb": ("tokenizer.json", "tokenizer.json"),
}
_LANGUAGE_TAGS = {"m2m100": {"nl": "__nl__", "en": "__en__"}, "nllb": {"nl": "nld_Latn", "en": "eng_Latn"}}


class _SentencePiece:
    def __init__(self, path: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._model = SentencePieceProcessor(model_file=str(path))

    def cut(self, text: str) -> list[str]:
        return list(self._model.encode(text, out_type=str))

    def knows(self, token: str) -> bool:
        return not self._model.is_unknown(self._model.piece_to_id(token))


class _Tokenizer:
    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        self._model = Tokenizer.from_file(str(path))
        self._model.no_padding()
        self._model.no_truncation()

    def cut(self, text: str) -> list[str]:
        return list(self._model.encode(text, add_special_tokens=False).tokens)

    def knows(self, token: str) -> bool:
        return self._model.token_to_id(token) is not None


class Subwords:
    """Training and translating share this, so that they cannot cut a text differently."""

    def __init__(self, folder: Path, family: Family) -> None:
        self.family = family
        cutters = {
            name: (_Tokenizer if name.endswith(".json") else _SentencePiece)(folder / name)
            for name in set(FILES[family])
        }
        self._source, self._target = (cutters[name] for name in FILES[family])

    def tag(self, lang: Lang) -> list[str]:
        return [_LANGUAGE_TAGS[self.family][lang]] if self.family in _LANGUAGE_TAGS else []

    def source(self, text: str, lang: Lang) -> list[str]:
        tags = self.tag(lang)
        while self.family == "marian" and (tag := TARGET_TAG.match(text)):
            tags.append(tag.group())
            text = text[tag.end() :].lstrip()
        return [*tags, *self._source.cut(text), END]

    def target(self, text: str, lang: Lang) -> list[str]:
        return [*self.tag(lang), *self._target.cut(text), END]

    def whole_words(self, words: Iterable[str]) -> list[list[str]]:
        """The token for each of the words that has one of its own."""
        return [[f"▁{word}"] for word in words if self._target.knows(f"▁{word}")]

    def text(self, tokens: Iterable[str]) -> str:
        return " ".join("".join(tokens).replace("▁", " ").split())
