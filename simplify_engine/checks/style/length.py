"""Sentences that are too long to take in at once."""

from collections.abc import Iterator

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.style.advice import advice
from simplify_engine.i18n import gettext as _
from simplify_engine.readability.flesch import find_words
from simplify_engine.text.parsing import Lang
from simplify_engine.text.sentences import split_sentences

MOST_WORDS = 15


def long_sentences(text: str, lang: Lang) -> Iterator[Finding]:
    for sentence in split_sentences(text, lang):
        if (count := len(find_words(sentence.of(text)))) > MOST_WORDS:
            message = _("This sentence has {count} words: split it into sentences of at most {most} words.")
            yield advice("long_sentence", message.format(count=count, most=MOST_WORDS), sentence)
