"""The one config file that drives training. Its defaults are a transformer-base, trained from scratch."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated, Literal

from annotated_types import Ge, Gt, Lt, MinLen, MultipleOf

from simplify_engine.engines.pivot.configs import Config, read_config
from simplify_engine.engines.pivot.profiles import Profile, checked_name
from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import DATA_DIR
from simplify_engine.text.parsing import Lang

RECIPE_DIR = DATA_DIR / "pivot" / "recipes"
HEAD_WIDTH = 64

Count = Annotated[int, Gt(0)]
Share = Annotated[float, Ge(0), Lt(1)]
Side = Literal["source", "target"]


@dataclass(frozen=True)
class Corpus(Config):
    source: str = ""
    """A file with a sentence a line."""
    target: str = ""
    """Its counterpart. With a * it is several files, each with a rewrite of every line."""
    pairs: str = ""
    """In place of those two: a table of verified pairs."""
    languages: tuple[Lang, Lang] = ("nl", "en")
    max_words: Count = 100
    max_ratio: Annotated[float, Gt(1)] = 2.0
    """Between the lengths of the two sides."""
    least_change: Share = 0.0
    """A simplifier that sees many near copies learns to copy."""
    held_out: Count = 2000
    """Sources for the dev split, and as many for the test split. Never more than a twentieth each."""

    def __post_init__(self) -> None:
        if not bool(self.source) == bool(self.target) != bool(self.pairs):
            raise BadInput(_("A corpus has both source and target, or else pairs."))


@dataclass(frozen=True)
class Selection(Config):
    """The pairs of a corpus that lie nearest to the sentences of a domain."""

    corpus: str
    reference: str
    method: Literal["tfidf", "embeddings"]
    neighbours: Count
    side: Side = "source"
    """The side that is in the reference's language."""


@dataclass(frozen=True)
class Part(Config):
    """One ingredient of a model's data."""

    corpus: str
    """The name of a corpus or a selection."""
    direction: Literal["forward", "reverse", "copy"] = "forward"
    """`copy` has the source on both sides."""
    prefix: str = ""
    limit: Count | None = None
    repeat: Count = 1


@dataclass(frozen=True)
class Model(Config):
    data: Annotated[tuple[Part, ...], MinLen(1)]
    base: str = ""
    """What to fine-tune: another model of this recipe, a name on Hugging Face or a folder."""
    steps: Count = 100_000
    batch_size: Count = 128
    learning_rate: Annotated[float, Gt(0)] = 5e-4
    # The rest is for a model without a base.
    subwords: Count = 32_000
    layers: Count = 6
    width: Annotated[int, Gt(0), MultipleOf(HEAD_WIDTH)] = 512
    dropout: Share = 0.1


@dataclass(frozen=True)
class Recipe(Config):
    corpora: dict[str, Corpus]
    selections: dict[str, Selection] = field(default_factory=dict)
    models: dict[str, Model] = field(default_factory=dict)
    systems: dict[str, Profile] = field(default_factory=dict)
    """A stage's model is one of this recipe or, if it has a slash, a name on Hugging Face or a folder."""
    seed: Annotated[int, Ge(0), Lt(2**31)] = 1
    runs: Count = 1
    """How often each model is trained, each time with the next seed."""

    def __post_init__(self) -> None:
        for name in (*self.corpora, *self.selections, *self.models, *self.systems):
            checked_name(name)
        known_names((selection.corpus for selection in self.selections.values()), self.corpora)
        parts = (part.corpus for model in self.models.values() for part in model.data)
        known_names(parts, [*self.corpora, *self.selections])
        stages = (stage.model for system in self.systems.values() for stage in system.stages.values())
        known_names((model for model in stages if "/" not in model), self.models)
        try:
            TopologicalSorter({name: [model.base] for name, model in self.models.items()}).prepare()
        except CycleError as error:
            raise BadInput(_("The model {name} is its own base.").format(name=error.args[1][0])) from error


def known_names(names: Iterable[str], known: Collection[str]) -> list[str]:
    for name in (names := list(names)):
        if name not in known:
            message = _("The recipe has no '{name}'. Choose from: {known}.")
            raise BadInput(message.format(name=name, known=", ".join(known)))
    return names


def read_recipe(path: Path) -> Recipe:
    """A file, or the name of one of our own, such as "municipal"."""
    own = RECIPE_DIR / f"{path.name}.toml"
    return read_config(own if not path.is_file() and own.is_file() else path, Recipe)
