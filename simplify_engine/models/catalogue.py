"""The pretrained models, where they come from, and the digests that pin them."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from simplify_engine.models.download import Download
from simplify_engine.models.store import Model
from simplify_engine.models.wheels import Wheel


@dataclass(frozen=True)
class SpacyPipeline(Model):
    """spaCy's pipelines are not on PyPI, but conda-forge packages them."""

    sha256: str

    def downloads(self) -> list[Download]:
        from rattler import Channel

        channel = Channel("conda-forge").base_url
        return [Download(f"{channel}noarch/spacy-model-{self.name}-pyhd8ed1ab_0.conda", self.sha256)]

    def install(self, downloaded: Path, target: Path) -> None:
        from rattler.package_streaming import extract

        extract(next(downloaded.glob("*.conda")), downloaded / "package")
        pipeline = next(downloaded.glob(f"package/site-packages/*/{self.name}"))
        shutil.copytree(pipeline, target, dirs_exist_ok=True)


@dataclass(frozen=True)
class HubEncoder(Model):
    """A BERT or RoBERTa model from Hugging Face, converted for CTranslate2."""

    repository: str
    revision: str
    digests: dict[str, str]

    def downloads(self) -> list[Download]:
        hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
        base = f"{hub}/{self.repository}/resolve/{self.revision}"
        return [Download(f"{base}/{name}", digest) for name, digest in self.digests.items()]

    def install(self, downloaded: Path, target: Path) -> None:
        from simplify_engine.models.convert import convert_encoder

        convert_encoder(downloaded, target)


@dataclass(frozen=True)
class LintWords(Model):
    """The word lists of LiNT-II. Its package cannot be a dependency, as it needs an older spaCy and NumPy."""

    wheel: Wheel

    def downloads(self) -> list[Wheel]:
        return [self.wheel]

    def install(self, downloaded: Path, target: Path) -> None:
        from simplify_engine.models.lint_words import convert_word_lists

        convert_word_lists(next(downloaded.glob("*.whl")), target)


PARSERS = {
    "nl": SpacyPipeline("nl_core_news_md-3.8.0", "9294de0e292e9519d617381f803e26b7714388bd59ec19dcdb858833814f21d7"),
    "en": SpacyPipeline("en_core_web_md-3.8.0", "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"),
}

MASKED_WORDS = HubEncoder(
    "xlm-roberta-base-int8",
    "FacebookAI/xlm-roberta-base",
    "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    {
        "config.json": "d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579",
        "tokenizer.json": "a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c",
        "model.safetensors": "6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb",
    },
)

SENTENCE_MEANING = HubEncoder(
    "paraphrase-multilingual-MiniLM-L12-v2-int8",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    {
        "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
        "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
)

LINT_WORDS = LintWords(
    "lint-ii-words-0.1.3",
    Wheel("lint-ii==0.1.3", "3d796479fdac1b4c3f7dd5f4fdfc45820f530b206bc6ecd2de49744de1e58985"),
)

DEFAULT_MODELS: list[Model] = [PARSERS["nl"], MASKED_WORDS, SENTENCE_MEANING, LINT_WORDS]
"""What the site needs for Dutch letters."""
