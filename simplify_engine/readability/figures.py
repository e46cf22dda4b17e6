"""The figures on a text that the command and the API give."""

from collections.abc import Sequence

from simplify_engine.readability.flesch import Readability, measure
from simplify_engine.readability.lint import lint
from simplify_engine.text.parsing import Lang
from simplify_engine.text.sentences import split_sentences


def flesch_figures(paragraphs: Sequence[str], lang: Lang = "nl") -> dict[str, object]:
    total = sum((measure(paragraph, lang) for paragraph in paragraphs), Readability(lang=lang))
    flesch = None if total.flesch is None else round(total.flesch, 2)
    counts = {"sentences": total.sentences, "words": total.words, "syllables": total.syllables}
    return {**counts, "flesch": flesch, "meaning": total.meaning}


def lint_figures(paragraphs: Sequence[str]) -> dict[str, object]:
    found = lint([span.of(paragraph) for paragraph in paragraphs for span in split_sentences(paragraph)])
    return {"lint": found and round(found.score, 2), "lint_level": found and found.level}
