"""Training one model with transformers' Trainer."""

import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, Trainer, TrainingArguments

from simplify_engine.models.encoder import device
from simplify_engine.models.translator import MAX_TOKENS
from simplify_engine.models.translator_install import family_of
from simplify_engine.models.translator_subwords import Subwords
from simplify_engine.training.mixing import Batches, Example, Examples
from simplify_engine.training.recipe import Model

_SNAPSHOTS = 10
_NOT_SCORED = -100


def fit(model: Model, start: Path, train: Examples, dev: Examples, seed: int, snapshots: Path, target: Path) -> float:
    """Carries on from the last snapshot. Saves the one with the lowest loss on `dev`, and returns that loss."""
    # cuDNN's attention makes a new plan for each shape, and hardly two batches have the same.
    torch.backends.cuda.enable_cudnn_sdp(False)
    network = AutoModelForSeq2SeqLM.from_pretrained(start, dtype=torch.float32)
    # Loading thaws Marian's fixed positions, and saving leaves them out, so what they learned would be lost.
    for name, weights in network.named_parameters():
        if "embed_positions" in name:
            weights.requires_grad_(False)
    trainer = Trainer(
        network,
        _arguments(model, seed, snapshots),
        _Batcher(start, network.config),
        train_dataset=Batches(train, model.batch_size),
        eval_dataset=Batches(dev, model.batch_size),
    )
    with redirect_stdout(sys.stderr):
        trainer.train(resume_from_checkpoint=_last_whole_snapshot(snapshots))
    for pattern in ("*token*.json", "*vocab.json", "*.spm", "*.model"):
        for path in start.glob(pattern):
            shutil.copyfile(path, target / path.name)
    network.save_pretrained(target)
    return float(trainer.state.best_metric)


def _arguments(model: Model, seed: int, snapshots: Path) -> TrainingArguments:
    on_gpu = device() == "cuda" and torch.cuda.is_available()
    interval = max(1, model.steps // _SNAPSHOTS)
    return TrainingArguments(
        str(snapshots),
        seed=seed,
        max_steps=model.steps,
        per_device_train_batch_size=1,  # Each item is a whole batch.
        per_device_eval_batch_size=1,
        learning_rate=model.learning_rate,
        warmup_steps=min(interval, 4000),
        adam_beta2=0.98,
        weight_decay=0.01,
        label_smoothing_factor=0.1,
        use_cpu=not on_gpu,
        bf16=on_gpu and torch.cuda.is_bf16_supported(),
        dataloader_num_workers=1 if on_gpu else 0,
        dataloader_persistent_workers=on_gpu,
        dataloader_pin_memory=on_gpu,
        remove_unused_columns=False,
        eval_strategy="steps",
        logging_steps=interval,
        save_steps=interval,
        save_total_limit=2,
        load_best_model_at_end=True,
        prediction_loss_only=True,
        disable_tqdm=False,
        report_to="none",
    )


def _last_whole_snapshot(snapshots: Path) -> str | None:
    """Trainer writes its state last, so a snapshot without it was interrupted."""
    whole = [state.parent for state in snapshots.glob("checkpoint-*/trainer_state.json") if state.stat().st_size]
    return str(max(whole, key=lambda folder: int(folder.name.split("-")[1]))) if whole else None


class _Batcher:
    def __init__(self, start: Path, config: Any) -> None:
        self.subwords = Subwords(start, family_of(start))
        self.tokenizer = AutoTokenizer.from_pretrained(start)
        self.pad, self.start = config.pad_token_id, config.decoder_start_token_id

    def __call__(self, batches: list[list[Example]]) -> dict[str, torch.Tensor]:
        examples = [example for batch in batches for example in batch]
        sources = [self._numbers(self.subwords.source(each.source, each.source_lang)) for each in examples]
        targets = [self._numbers(self.subwords.target(each.target, each.target_lang)) for each in examples]
        inputs = _padded(sources, self.pad)
        return {
            "input_ids": inputs,
            "attention_mask": (inputs != self.pad).long(),
            "decoder_input_ids": _padded([[self.start, *target[:-1]] for target in targets], self.pad),
            "labels": _padded(targets, _NOT_SCORED),
        }

    def _numbers(self, tokens: list[str]) -> list[int]:
        return list(self.tokenizer.convert_tokens_to_ids(tokens[:MAX_TOKENS]))


def _padded(rows: list[list[int]], padding: int) -> torch.Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=padding)
