"""The engine contract: a batch of sentences with their context in, candidates out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.knowledge import Knowledge
from simplify_engine.text.parsing import Lang
from simplify_engine.text.spans import Span


@dataclass(frozen=True)
class Sentence:
    text: str
    kind: Kind = Kind.PARAGRAPH
    before: str = ""
    """What precedes it in its paragraph."""
    after: str = ""
    undone: frozenset[str] = frozenset()
    """Keys of steps that the editor undid. An engine drafts as if those changes did not exist."""


@dataclass(frozen=True)
class Step:
    """One change, with whatever was repaired around it."""

    key: str
    """Unique within its candidate, and the same when the sentence is drafted again with other steps undone."""
    span: Span
    """The words in the source sentence that it is about."""
    replacement: str
    why: str
    """One Dutch sentence."""


@dataclass(frozen=True)
class Candidate:
    text: str
    engine: str
    steps: tuple[Step, ...] = ()
    trace: tuple[tuple[str, str], ...] = ()
    """How it came about, as Dutch labels with their texts: the model and its prompt, the pivot's English sentences."""


@dataclass(frozen=True)
class Failure:
    """In place of a sentence's candidates: the engine could not do its work, and trying again may help."""

    reason: str


class Engine(ABC):
    name: ClassVar[str]
    writes_freely: ClassVar[bool] = False
    """Whether a model writes its drafts word by word, so that they need the slow checks too."""

    def __init__(self, lang: Lang, knowledge: Knowledge) -> None:
        """Cheap: models are loaded when the first sentence needs them."""
        self.lang = lang
        self.knowledge = knowledge

    def remedy(self) -> str | None:
        """What an admin must do before this engine can draft, or None if it is available."""
        return None

    def for_letter(self, blocks: Sequence[Block]) -> Self:
        """The engine to draft this letter's sentences with, for one that must know what stands elsewhere in it."""
        return self

    @abstractmethod
    def draft(self, sentences: Sequence[Sentence]) -> Sequence[list[Candidate] | Failure]:
        """For each sentence its candidates, best first. There are none if the engine has nothing to offer."""
