"""The resources of one language in the model folder: building them, and opening them when a system asks."""

import json
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from simplify_engine.checks.stems import function_words
from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.i18n import gettext as _
from simplify_engine.models.store import model_dir
from simplify_engine.models.vectors import WordVectors, english_vectors
from simplify_engine.substitution.resources.alignments import build_alignments, load_alignments
from simplify_engine.substitution.resources.clusters import CLUSTERS, build_clusters, load_clusters
from simplify_engine.substitution.resources.corpus import STANDARD_CORPUS, TaggedCorpus, read_lines, read_tagged, tag
from simplify_engine.substitution.resources.counts import Cooccurrences, Ngrams, TagCounts
from simplify_engine.substitution.resources.embeddings import CBOW_DIMENSIONS, build_cbow, build_glove, tune_cbow
from simplify_engine.text.parsing import Lang

FROM_CORPUS = ("ngrams", "tags", "cooccurrences", "glove", "cbow", "tagged-cbow", "clusters")
_SOURCE = "source.txt"
_SETTINGS = "settings.json"


@dataclass(frozen=True)
class Settings:
    dimensions: int = CBOW_DIMENSIONS
    clusters: int = CLUSTERS
    pretrained: bool = False
    """English embeddings start from spaCy's vectors, which then also stand in for GloVe."""


class Shelf:
    """What comes from plain text is built from the standard corpus on first use, unless it was built before."""

    def __init__(self, lang: Lang, folder: Path) -> None:
        self.lang = lang
        self.folder = folder

    @cached_property
    def standard_counts(self) -> Ngrams:
        if not (self.folder / "standard").exists():
            name = STANDARD_CORPUS[self.lang]
            with self.storing("standard", name) as folder:
                # Both corpora have their words apart already. Brown's carry a tag after a slash.
                lines = ([word.partition("/")[0] for word in line.lower().split()] for line in read_lines(name))
                Ngrams.build(lines, folder, order=1)
        return Ngrams(self.folder / "standard")

    @cached_property
    def ngrams(self) -> Ngrams:
        return Ngrams(self._from_corpus("ngrams"))

    @cached_property
    def tags(self) -> TagCounts:
        return TagCounts(self._from_corpus("tags"))

    @cached_property
    def cooccurrences(self) -> Cooccurrences:
        return Cooccurrences(self._from_corpus("cooccurrences"))

    @cached_property
    def glove(self) -> WordVectors:
        return WordVectors.load(self._from_corpus("glove"))

    @cached_property
    def cbow(self) -> WordVectors:
        return WordVectors.load(self._from_corpus("cbow"))

    @cached_property
    def tagged_cbow(self) -> WordVectors:
        return WordVectors.load(self._from_corpus("tagged-cbow"))

    @cached_property
    def clusters(self) -> dict[str, int]:
        return load_clusters(self._from_corpus("clusters"))

    @cached_property
    def complex_counts(self) -> Ngrams:
        return Ngrams(self._from_pairs("complex"))

    @cached_property
    def simple_counts(self) -> Ngrams:
        return Ngrams(self._from_pairs("simple"))

    @cached_property
    def alignments(self) -> dict[str, list[str]]:
        return load_alignments(self._from_pairs("alignments"))

    def source(self, name: str) -> str:
        """What a resource was built from, if it is there."""
        path = self.folder / name / _SOURCE
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def build_from_corpus(self, sources: Sequence[str | Path], names: Sequence[str], settings: Settings) -> None:
        lines = (line for source in sources for line in read_tagged(source, self.lang))
        with self.storing("corpus", ", ".join(Path(source).name for source in sources)) as folder:
            if not any(TaggedCorpus.write(lines, folder / "tagged.txt")):
                raise BadInput(_("The corpus has no text."))
            (folder / _SETTINGS).write_text(json.dumps(asdict(settings)), encoding="utf-8")
        for name in FROM_CORPUS:
            # Those that are not asked for now will be built from this corpus on first use.
            shutil.rmtree(self.folder / name, ignore_errors=True)
        for name in names:
            self._from_corpus(name)

    def build_from_pairs(self, pairs: Callable[[], Iterable[tuple[str, str]]], source: str) -> None:
        if not sum(1 for _pair in pairs()):
            raise BadInput(_("The corpus has no text."))
        with TemporaryDirectory() as scratch:
            hard, plain = (
                TaggedCorpus.write(tag((pair[side] for pair in pairs()), self.lang), Path(scratch, name))
                for side, name in enumerate(("complex", "simple"))
            )
            for side in (hard, plain):
                with self.storing(side.path.name, source) as folder:
                    Ngrams.build(side.texts("n-grams"), folder)
            with self.storing("alignments", source) as folder:
                build_alignments(hard, plain, folder, function_words(self.lang))

    @contextmanager
    def storing(self, name: str, source: str) -> Iterator[Path]:
        """A folder to fill. It takes the place of the old resource only once it is whole."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self.folder, prefix=".") as scratch:
            staged = Path(scratch, name)
            staged.mkdir()
            (staged / _SOURCE).write_text(source, encoding="utf-8")
            yield staged
            shutil.rmtree(self.folder / name, ignore_errors=True)
            staged.rename(self.folder / name)

    def built(self, name: str, arguments: str) -> Path:
        """The folder of a resource that only the user has the data for."""
        if not (self.folder / name).exists():
            command = f"klaartaal build_resources --lang {self.lang} {arguments}"
            raise Unavailable(_("This system needs data of your own. First run: {command}").format(command=command))
        return self.folder / name

    def _from_pairs(self, name: str) -> Path:
        return self.built(name, "--parallel COMPLEX.txt SIMPLE.txt")

    def _from_corpus(self, name: str) -> Path:
        if not (self.folder / "corpus").exists():
            self.build_from_corpus([STANDARD_CORPUS[self.lang]], [], Settings(pretrained=True))
        if not (self.folder / name).exists():
            settings = Settings(**json.loads((self.folder / "corpus" / _SETTINGS).read_text(encoding="utf-8")))
            builders, source = self._builders(settings), self.source("corpus")
            if settings.pretrained and self.lang == "en" and name in (tuners := self._tuners()):
                builders, source = tuners, "en_core_web_lg" + ", tuned on the corpus" * (name != "glove")
            with self.storing(name, source) as folder:
                builders[name](folder)
        return self.folder / name

    @property
    def _corpus(self) -> TaggedCorpus:
        return TaggedCorpus(self.folder / "corpus" / "tagged.txt")

    def _builders(self, settings: Settings) -> dict[str, Callable[[Path], None]]:
        return {
            "ngrams": lambda folder: Ngrams.build(self._corpus.texts("n-grams"), folder),
            "tags": partial(TagCounts.build, self._corpus),
            "cooccurrences": partial(Cooccurrences.build, self._corpus, skipped=function_words(self.lang)),
            "glove": lambda folder: build_glove(Cooccurrences(self._from_corpus("cooccurrences")), folder),
            "cbow": partial(build_cbow, self._corpus, dimensions=settings.dimensions, tagged=False),
            "tagged-cbow": partial(build_cbow, self._corpus, dimensions=settings.dimensions, tagged=True),
            "clusters": partial(build_clusters, self._corpus, count=settings.clusters),
        }

    def _tuners(self) -> dict[str, Callable[[Path], None]]:
        return {
            "glove": lambda folder: english_vectors().save(folder),
            "cbow": lambda folder: tune_cbow(self._corpus, folder, english_vectors(), tagged=False),
            "tagged-cbow": lambda folder: tune_cbow(self._corpus, folder, english_vectors(), tagged=True),
        }


def shelf(lang: Lang) -> Shelf:
    return _shelf(lang, model_dir() / f"lexical-resources-{lang}")


_shelf = cache(Shelf)
