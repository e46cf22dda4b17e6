"""What the model is told. The system message is the same for all of a house's requests, so a server can cache it."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from string import Template
from typing import Any

from simplify_engine.corpus.anonymise import anonymise, anonymise_texts
from simplify_engine.engines.gpt.masking import Masked
from simplify_engine.glossary import glossary_of
from simplify_engine.knowledge import Knowledge, Term, VerifiedPair
from simplify_engine.tables import DATA_DIR, read_table
from simplify_engine.text.parsing import Lang


@cache
def _phrases(group: str) -> dict[str, str]:
    return {row["name"]: row["text"] for row in read_table("nl/gpt/phrases.tsv") if row["group"] == group}


def _text(name: str) -> str:
    return (DATA_DIR / "nl" / "gpt" / name).read_text(encoding="utf-8").strip()


def _object(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


DEFAULT_INSTRUCTIONS = _text("instructions.txt")
WISHES = _phrases("wish")
"""By name, what the model is told."""

_PAPER = "Can you simplify the following sentence in Dutch: {sentence}"
"""The prompt of Vlantis, Gornishka and Wang, Benchmarking the Simplification of Dutch Municipal Text."""
_SCHEMA = _object(zinnen={"type": "array", "items": _object(id={"type": "integer"}, tekst={"type": "string"})})
_EXAMPLES = re.compile(r'(?<="voorbeelden": )\[(?:"(?:[^"\\]|\\.)*+"|[^"\]])*+\]')


@dataclass(frozen=True)
class Prompt:
    system: str
    user: str
    schema: dict[str, Any] | None = None
    wants_variety: bool = False
    examples: Sequence[VerifiedPair] = ()
    """As they were before they were anonymised."""

    @property
    def text(self) -> str:
        return f"{self.system}\n\n{self.user}".strip()


@dataclass(frozen=True)
class Rejection:
    draft: str
    reasons: tuple[str, ...]


def without_examples(text: str) -> str:
    """A prompt, or an echo of one, without the sentences that it took from other letters."""
    return _EXAMPLES.sub('"…"', text)


def request_without_examples(request: str) -> str:
    body = json.loads(request)
    for message in body["messages"]:
        message["content"] = without_examples(message["content"])
    return json.dumps(body, ensure_ascii=False)


def paper_prompt(sentence: Masked) -> Prompt:
    return Prompt("", _PAPER.format(sentence=sentence.text))


@dataclass
class HouseStyle:
    """Writes the prompts for one letter."""

    lang: Lang
    knowledge: Knowledge
    instructions: str
    wish: str
    """Masked, like the sentences."""
    example_count: int
    private: Collection[str]
    _anonymised: dict[VerifiedPair, VerifiedPair] = field(default_factory=dict)

    def prompt(self, sentences: Sequence[Masked], rejection: Rejection | None = None, *, bare: bool = False) -> Prompt:
        """A bare prompt has neither examples nor paragraphs."""
        paragraphs = list(dict.fromkeys(each.paragraph for each in sentences if each.paragraph != each.text))
        examples = [] if bare else self._examples(sentences)
        message = {
            "voorbeelden": self._shown(examples),
            "woordenlijst": self._terms(sentences),
            "alineas": None if bare else paragraphs,
            "zinnen": [
                _filled({"id": number, "soort": _phrases("kind").get(each.kind), "zin": each.text})
                for number, each in enumerate(sentences, 1)
            ],
            "wens": self.wish,
            "afgekeurd": rejection and {"tekst": rejection.draft, "fouten": rejection.reasons},
        }
        # As JSON, nothing in a letter can close its own quotation and pass for a part of the prompt.
        user = json.dumps(_filled(message), ensure_ascii=False)
        return Prompt(self._system(), user, _SCHEMA, bool(self.wish), examples)

    def _system(self) -> str:
        rules = [self.instructions.strip() or DEFAULT_INSTRUCTIONS, _phrases("sender").get(self.knowledge.sender, "")]
        language = _phrases("language")[self.lang]
        return Template(_text("protocol.txt")).substitute(language=language, instructions="\n".join(rules).strip())

    def _examples(self, sentences: Sequence[Masked]) -> list[VerifiedPair]:
        from simplify_engine.engines.gpt.examples import most_similar

        return most_similar(self.knowledge, [each.text for each in sentences], self.example_count)

    def _shown(self, pairs: Sequence[VerifiedPair]) -> list[dict[str, str]]:
        """With tags that have no number, and so can never be taken for one of this letter's placeholders."""
        new = [pair for pair in pairs if pair not in self._anonymised]
        # Together, because one pair may introduce a name that stands bare in another.
        self._anonymised.update(zip(new, anonymise(new, self.private, self.lang) if new else (), strict=True))
        # The most similar come last, nearest to the sentences.
        shown = dict.fromkeys(self._anonymised[pair] for pair in reversed(pairs))
        return [{"zin": pair.source, "tekst": pair.simple} for pair in shown]

    def _terms(self, sentences: Sequence[Masked]) -> list[str]:
        terms = glossary_of(self.knowledge).terms_in(" ".join(each.text for each in sentences))
        return [line for term in terms for line in self._lines(term)]

    def _lines(self, term: Term) -> list[str]:
        preferred, explanation = anonymise_texts([term.preferred, term.explanation], self.private, self.lang)
        if preferred != term.preferred:
            return []  # The model cannot write what it may not see.
        names = ["preferred" if term.preferred else "kept", *(["explained"] if explanation else [])]
        words = {"word": term.word, "preferred": preferred, "explanation": explanation}
        return [_phrases("term")[name].format(**words) for name in names]


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
