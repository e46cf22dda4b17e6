"""Our translator's speed beside transformers' `generate`: the same model, beam, sentences and device, in one run."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.models.translator import BEAM, Translator, longest_output
from simplify_engine.models.translator_install import install_translator, require_train_extra
from simplify_engine.text.parsing import Lang

Translate = Callable[[Sequence[str]], list[str]]

BATCH_SIZES = (1, 32)


def benchmark(checkpoint: Path, texts: Sequence[str], source: Lang, target: Lang) -> list[dict[str, str | float]]:
    """Wall-clock time, since the device may be a GPU. `agreement` is the share of translations equal to ours."""
    require_train_extra()
    if not texts:
        raise BadInput(_("There are no sentences to translate."))
    translator = Translator(install_translator(str(checkpoint)))

    def ours(texts: Sequence[str]) -> list[str]:
        return [found[0] if found else "" for found in translator.translate(texts, source, target)]

    systems: dict[str, Translate] = {"Klaartaal": ours} | {
        f"generate, batches of {size}": generate(checkpoint, translator, source, target, size) for size in BATCH_SIZES
    }
    results = {name: _timed(system, texts) for name, system in systems.items()}
    our_seconds, our_texts = results["Klaartaal"]
    return [
        {
            "system": name,
            "device": translator.device,
            "sentences_per_second": len(texts) / seconds,
            "times_our_time": seconds / our_seconds,
            "agreement": 100 * fmean(map(str.__eq__, translations, our_texts)),
        }
        for name, (seconds, translations) in results.items()
    ]


def generate(checkpoint: Path, translator: Translator, source: Lang, target: Lang, batch_size: int) -> Translate:
    """transformers' own tokenizer and model. Sentences of like length go together, as that suits it best."""
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    model = AutoModelForSeq2SeqLM.from_pretrained(checkpoint).to(translator.device)
    options = {"num_beams": BEAM, "early_stopping": True, "length_penalty": 1.0}
    if tag := translator.subwords.tag(target):
        # M2M100's tokenizer is told "nl" for the tag __nl__.
        tokenizer.src_lang = translator.subwords.tag(source)[0].strip("_")
        options["forced_bos_token_id"] = tokenizer.convert_tokens_to_ids(tag[0])

    def translate(texts: Sequence[str]) -> list[str]:
        found: dict[str, str] = {}
        ordered = sorted(texts, key=len)
        for batch in (ordered[start : start + batch_size] for start in range(0, len(ordered), batch_size)):
            inputs = tokenizer(batch, padding=True, return_tensors="pt").to(model.device)
            limit = min(translator.max_tokens, longest_output(inputs["input_ids"].shape[1]))
            outputs = model.generate(**inputs, **options, max_length=limit)
            found.update(
                zip(batch, tokenizer.batch_decode(outputs[:, 1 + len(tag) :], skip_special_tokens=True), strict=True)
            )
        return [found[text] for text in texts]

    return translate


def _timed(translate: Translate, texts: Sequence[str]) -> tuple[float, list[str]]:
    translate(texts[:4])
    start = time.perf_counter()
    translations = translate(texts)
    return time.perf_counter() - start, translations
