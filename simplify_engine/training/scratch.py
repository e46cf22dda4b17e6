"""An untrained model in opus-mt's layout, with subwords learned from its own examples."""

import json
import shutil
from pathlib import Path

import sentencepiece
from transformers import MarianConfig, MarianMTModel, MarianTokenizer, set_seed

from simplify_engine.models.translator import MAX_TOKENS
from simplify_engine.models.translator_subwords import TARGET_TAG
from simplify_engine.training.mixing import Examples
from simplify_engine.training.recipe import HEAD_WIDTH, Model

_SUBWORD_SAMPLE = 500_000


def untrained(model: Model, examples: Examples, seed: int, folder: Path) -> None:
    tags = sorted({tag for part in model.data for tag in TARGET_TAG.findall(part.prefix)})
    tokens = [*_learn_subwords(examples, model.subwords, folder), *tags, "<pad>"]
    numbers = {token: number for number, token in enumerate(tokens)}
    (folder / "vocab.json").write_text(json.dumps(numbers), encoding="utf-8")
    files = (str(folder / name) for name in ("source.spm", "target.spm", "vocab.json"))
    MarianTokenizer(*files).save_pretrained(folder)

    sizes = {"layers": model.layers, "attention_heads": model.width // HEAD_WIDTH, "ffn_dim": 4 * model.width}
    config = MarianConfig(
        **{f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()},
        vocab_size=len(tokens),
        d_model=model.width,
        dropout=model.dropout,
        max_position_embeddings=MAX_TOKENS,
        activation_function="swish",
        scale_embedding=True,
        init_std=model.width**-0.5,  # With less, the positions drown the words of a narrow model.
        pad_token_id=numbers["<pad>"],
        decoder_start_token_id=numbers["<pad>"],
    )
    set_seed(seed)
    MarianMTModel(config).save_pretrained(folder)


def _learn_subwords(examples: Examples, size: int, folder: Path) -> list[str]:
    """Byte-pair encoding, of both sides together so that a word can be copied piece by piece."""
    sample = (examples[index] for index in range(0, len(examples), len(examples) // _SUBWORD_SAMPLE + 1))
    with (folder / "source.spm").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=(text for each in sample for text in (TARGET_TAG.sub("", each.source), each.target)),
            model_writer=file,
            model_type="bpe",
            vocab_size=size,
            hard_vocab_limit=False,
            character_coverage=0.99995,
            split_digits=True,
            eos_id=0,
            unk_id=1,
            bos_id=-1,
            minloglevel=2,
        )
    shutil.copyfile(folder / "source.spm", folder / "target.spm")
    learned = sentencepiece.SentencePieceProcessor(model_file=str(folder / "source.spm"))
    return [learned.id_to_piece(number) for number in range(learned.get_piece_size())]
