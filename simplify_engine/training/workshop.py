"""Making what a recipe describes, each thing once.

A folder's name holds a digest of everything that went into it. So a second start skips what is finished, systems
share their models, and a changed setting or corpus can never be answered with an old result.
"""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from pathlib import Path

from simplify_engine.corpus.pairs import read_pairs
from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.i18n import gettext as _
from simplify_engine.models.provenance import PROVENANCE, TrainingFile, read_provenance, write_provenance
from simplify_engine.models.translator_install import convert_translator, fetch_checkpoint, require_train_extra
from simplify_engine.training.mixing import Example, Examples, examples_of
from simplify_engine.training.preparing import TextPair, prepare, read_lines, read_parallel, read_split
from simplify_engine.training.recipe import Corpus, Model, Recipe
from simplify_engine.training.selecting import select

_REPORT = "report.json"


class Workshop:
    def __init__(self, recipe: Recipe, data: Path, work: Path) -> None:
        """The recipe's files are looked for in `data`. Everything that is made goes in `work`."""
        self.recipe, self.data, self.work = recipe, data, work.resolve()
        self._corpora: dict[str, Path] = {}
        self._files: dict[str, list[TrainingFile]] = {}
        # Verified pairs are private, and a model can repeat what it was trained on.
        self.work.mkdir(mode=0o700, parents=True, exist_ok=True)

    def system(self, name: str, run: int) -> Path:
        """The profile, ready for `install_pivot` and `benchmark pivot`."""

        def locate(model: str) -> Path | str:
            return self.model(model, run) / "converted" if model in self.recipe.models else self._outside(model)

        path = self.work / "profiles" / f"{name}.{run}.toml"
        self.recipe.systems[name].with_models(locate).write(path)
        return path

    def corpus(self, name: str) -> Path:
        """The folder with the splits of a corpus or a selection."""
        if name not in self._corpora:
            self._corpora[name] = self._prepared(name) if name in self.recipe.corpora else self._selected(name)
        return self._corpora[name]

    def model(self, name: str, run: int) -> Path:
        """The folder with `checkpoint` for transformers and `converted` for CTranslate2."""
        require_train_extra(("torch", "transformers", "accelerate"))
        model, seed = self.recipe.models[name], self.recipe.seed + run - 1
        corpora = [self.corpus(part.corpus).name for part in model.data]
        base = self._base(model, run)
        base_files = [path for path in sorted(base.iterdir()) if path.is_file()] if base else []
        inputs = [model, seed, corpora, [_digest(path) for path in base_files if path.name != PROVENANCE]]
        folder = _made(self.work / "models", f"{name}.{run}", inputs, partial(self._train, model, base, seed))
        inherited = (read_provenance(base) if base else None) or []
        for made in ("checkpoint", "converted"):
            write_provenance(folder / made, chain(inherited, *(self._files[part.corpus] for part in model.data)))
        return folder

    def _prepared(self, name: str) -> Path:
        corpus = self.recipe.corpora[name]
        if corpus.pairs:
            files = [self.data / corpus.pairs]
            verified = read_pairs(File(files[0].name, files[0].read_bytes()))
            pairs: Iterable[TextPair] = (TextPair(pair.source, pair.simple) for pair in verified)
        else:
            target = self.data / corpus.target
            files = [self.data / corpus.source, *(sorted(target.parent.glob(target.name)) or [target])]
            pairs = read_parallel(files[0], files[1:])
        dutch = bool(corpus.pairs) or set(corpus.languages) == {"nl"}
        self._files[name] = [TrainingFile(path.name, _digest(path), dutch) for path in files]
        inputs = [corpus, self.recipe.seed, [file.sha256 for file in self._files[name]]]
        return _made(self.work / "corpora", name, inputs, partial(prepare, pairs, corpus, self.recipe.seed))

    def _selected(self, name: str) -> Path:
        selection = self.recipe.selections[name]
        pool, path = self.corpus(selection.corpus), self.data / selection.reference
        self._files[name] = self._files[selection.corpus]

        def make(folder: Path) -> Mapping[str, float]:
            if not (reference := [line for line in read_lines(path) if line.strip()]):
                raise BadInput(_("{file} has no sentences.").format(file=path))
            pairs = select(lambda: read_split(pool, "train"), reference, selection)
            return prepare(pairs, self._settings(name), self.recipe.seed, folder)

        return _made(self.work / "corpora", name, [selection, pool.name, _digest(path)], make)

    def _settings(self, name: str) -> Corpus:
        return self.recipe.corpora.get(name) or self.recipe.corpora[self.recipe.selections[name].corpus]

    def _base(self, model: Model, run: int) -> Path | None:
        if model.base in self.recipe.models:
            return self.model(model.base, run) / "checkpoint"
        downloads = self.work / "downloads" / model.base.replace("/", "--")
        return fetch_checkpoint(self._outside(model.base), downloads) if model.base else None

    def _outside(self, model: str) -> str:
        folder = self.data / model
        return str(folder.resolve()) if folder.is_dir() else model

    def _train(self, model: Model, base: Path | None, seed: int, folder: Path) -> Mapping[str, float]:
        from simplify_engine.training.fitting import fit
        from simplify_engine.training.scratch import untrained

        passing, checkpoint, converted = (folder / name for name in ("passing", "checkpoint", "converted"))
        for each in (passing / "untrained", checkpoint, converted):
            each.mkdir(parents=True, exist_ok=True)
        train, dev = (Examples(passing / split, self._examples(model, split, seed)) for split in ("train", "dev"))
        if base is None:
            untrained(model, train, seed, base := passing / "untrained")
        loss = fit(model, base, train, dev, seed, passing / "snapshots", checkpoint)
        convert_translator(checkpoint, converted)
        shutil.rmtree(passing)
        return {"examples": len(train), "dev loss": round(loss, 3)}

    def _examples(self, model: Model, split: str, seed: int) -> Iterator[Example]:
        for part in model.data:
            yield from examples_of(part, self._settings(part.corpus).languages, self.corpus(part.corpus), split, seed)


def report(folder: Path) -> dict[str, float]:
    """What making a corpus or a model came to."""
    return dict(json.loads((folder / _REPORT).read_text(encoding="utf-8")))


def _made(parent: Path, name: str, inputs: list[object], make: Callable[[Path], Mapping[str, float]]) -> Path:
    """The lock lets several processes, one for each GPU, work on one recipe."""
    from filelock import FileLock

    folder = parent / f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:10]}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        if not (folder / _REPORT).exists():
            (folder / _REPORT).write_text(json.dumps(make(folder)), encoding="utf-8")
    return folder


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
