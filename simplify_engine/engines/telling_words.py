"""The words that tie a sentence to one case or settle what it means, from data/*/telling_words.tsv."""

import re
from collections.abc import Iterable
from functools import cache
from typing import get_args

from simplify_engine.tables import read_table
from simplify_engine.text.facts.numbers import ordinals, words_pattern
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import any_of

_LOWER_CASE_WORD = re.compile(r"(?<![\w@./])[a-zà-ÿ]+(?![\w@/]|\.\w)")


@cache
def word_classes(group: str, lang: Lang) -> dict[str, str]:
    """The class of each word in a group, in the table's order."""
    rows = [row for row in read_table(f"{lang}/telling_words.tsv") if row["group"] == group]
    return {word: row["class"] for row in rows for word in row["words"].split()}


def classes_among(words: Iterable[str], group: str, lang: Lang) -> set[str]:
    classes = word_classes(group, lang)
    return {classes[word] for word in words if word in classes}


def is_value_word(word: str) -> bool:
    """Whether a word in lower case can be part of a fact or a name, in any of our languages."""
    return bool(_value_word().fullmatch(word))


class Outlines(dict[str, str]):
    """Gives sentences that differ only in names and facts the same outline, without parsing them.

    An instance remembers its verdict on each word, which makes it quick for many sentences.
    """

    def of(self, text: str) -> str:
        return "".join(map(self.__getitem__, text.split()))

    def __missing__(self, chunk: str) -> str:
        words = [] if any(map(str.isupper, chunk)) or any(map(str.isdigit, chunk)) else _LOWER_CASE_WORD.findall(chunk)
        self[chunk] = "".join(f"{word} " for word in words if not is_value_word(word))
        return self[chunk]


@cache
def _value_word() -> re.Pattern[str]:
    words: list[str] = []
    for lang in get_args(Lang):
        words += [*word_classes("title", lang), *word_classes("particle", lang), *ordinals(lang)]
        words += [word for row in read_table(f"{lang}/facts/units.tsv") for word in row["words"].split("|")]
        for row in read_table(f"{lang}/facts/calendar.tsv"):
            words += [row["name"], *row["short"].split("|")]
    return re.compile("|".join([any_of(words), *map(words_pattern, get_args(Lang))]))
