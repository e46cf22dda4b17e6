"""From a name on Hugging Face, or a folder, to a converted translator."""

import hashlib
import json
import re
import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.i18n import gettext as _
from simplify_engine.models.download import Download
from simplify_engine.models.provenance import read_provenance, write_provenance
from simplify_engine.models.store import Model
from simplify_engine.models.translator import MANIFEST, MAX_TOKENS
from simplify_engine.models.translator_subwords import FILES, Family

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")


@dataclass(frozen=True)
class _Converted(Model):
    origin: str

    def downloads(self) -> list[Download]:
        return []  # An admin names the model, so there are no digests to pin it with.

    def install(self, downloaded: Path, target: Path) -> None:
        convert_translator(fetch_checkpoint(self.origin, downloaded / "checkpoint"), target)


def install_translator(origin: str) -> Path:
    """The folder of the converted model. One that is converted already is used where it is."""
    folder = Path(origin).resolve()
    if (folder / MANIFEST).exists():
        return folder
    if not folder.is_dir():
        return _Converted("--".join(re.findall(r"[\w.-]+", origin)) + "-int8", origin).path()
    files = sorted((path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in folder.iterdir())
    return _Converted(f"{folder.name}-{hashlib.sha256(repr(files).encode()).hexdigest()[:12]}-int8", origin).path()


def fetch_checkpoint(origin: str, downloads: Path) -> Path:
    """The folder `origin`, or else `downloads` with the model of that name in it."""
    if Path(origin).is_dir():
        return Path(origin)
    if not _HUB_NAME.fullmatch(origin):
        raise BadInput(_("{name} is not a folder, and not the name of a model on Hugging Face.").format(name=origin))
    from huggingface_hub import snapshot_download

    try:
        snapshot_download(origin, local_dir=downloads, allow_patterns=["*.json", "*.spm", "*.model", "*.safetensors"])
        if not any(downloads.glob("*.safetensors")):
            snapshot_download(origin, local_dir=downloads, allow_patterns=["pytorch_model*.bin"])
    except Exception as error:  # The client passes on the errors of whichever HTTP library it uses.
        response = getattr(error.__cause__ or error, "response", None)
        cause = type(error).__name__ if response is None else f"HTTP {response.status_code}"
        message = _("Downloading {name} from Hugging Face failed ({cause}). Try again, or give a folder that holds it.")
        raise Unavailable(message.format(name=origin, cause=cause)) from error
    return downloads


def family_of(checkpoint: Path) -> Family:
    model_type = _config(checkpoint).get("model_type", "")
    if model_type == "m2m_100":
        # NLLB is an M2M100 model with another tokenizer, which has no vocab.json.
        return "m2m100" if (checkpoint / "vocab.json").exists() else "nllb"
    if model_type in ("marian", "t5", "mt5"):
        return "marian" if model_type == "marian" else "t5"
    raise BadInput(_("{folder} holds no Marian, T5, M2M100 or NLLB model.").format(folder=checkpoint))


def convert_translator(checkpoint: Path, target: Path) -> None:
    """Fills the empty folder `target`. Only Marian needs no PyTorch for this; none needs it afterwards."""
    family, config = family_of(checkpoint), _config(checkpoint)
    if family != "marian":
        require_train_extra()
    try:
        if family == "marian":
            from simplify_engine.models.translator_marian import convert_marian

            convert_marian(checkpoint, config, target)
        else:
            _convert_with_pytorch(checkpoint, target)
        for name in FILES[family]:
            shutil.copyfile(checkpoint / name, target / name)
    except Exception as error:  # Each kind of file in a checkpoint has its own way to be damaged.
        message = _("The model in {folder} cannot be converted: {cause}")
        raise BadInput(message.format(folder=checkpoint, cause=f"{type(error).__name__}: {error}")) from error
    if trained_on := read_provenance(checkpoint):
        write_provenance(target, trained_on)
    manifest = {"family": family, "max_tokens": min(MAX_TOKENS, config.get("max_position_embeddings", MAX_TOKENS))}
    (target / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")


def _convert_with_pytorch(checkpoint: Path, target: Path) -> None:
    from ctranslate2.converters import TransformersConverter
    from transformers import AutoTokenizer

    # The converter looks for M2M100's language tags where transformers 5 no longer has them.
    tokenizer: Any = AutoTokenizer.from_pretrained(checkpoint)
    vocabulary = tokenizer.get_vocab() | getattr(tokenizer, "lang_token_to_id", {})
    tokenizer.get_vocab = lambda: vocabulary
    converter = TransformersConverter(str(checkpoint))
    converter.load_tokenizer = lambda *_arguments, **_options: tokenizer
    converter.convert(str(target), quantization="int8", force=True)


def require_train_extra(packages: tuple[str, ...] = ("torch", "transformers")) -> None:
    if missing := [name for name in packages if not find_spec(name)]:
        message = _("This needs {package}. Install the train extra: pip install '.[train]'")
        raise Unavailable(message.format(package=missing[0]))


def _config(checkpoint: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((checkpoint / "config.json").read_text(encoding="utf-8")))
    except (FileNotFoundError, ValueError):
        return {}
