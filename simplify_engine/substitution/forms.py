"""From a word to its dictionary form and back, in English and Dutch, and whether it is spelt right."""

from __future__ import annotations

import math
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.text.adjectives import bare_adjective, inflect_adjective
from simplify_engine.text.parsing import Lang
from simplify_engine.text.verbs import Form, conjugate, infinitive_of

if TYPE_CHECKING:
    from spacy.tokens import Token

_REMEMBERED = 1 << 16
_ENGLISH_CLASSES = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV"}
_ENGLISH_TAGS = ("NNS", "VBZ", "VBD", "VBN", "VBG", "JJR", "JJS")
_DUTCH_CLASSES = {"N": "NOUN", "WW": "VERB", "ADJ": "ADJ", "BW": "ADV"}
_DUTCH_VERB_FORMS = {
    "WW|vd": Form.PARTICIPLE,
    "WW|pv|verl|ev": Form.PAST,
    "WW|pv|verl|mv": Form.PAST_PLURAL,
    "WW|pv|tgw|met-t": Form.THIRD,
    "WW|pv|tgw|ev": Form.FIRST,
}


class Slot(NamedTuple):
    """The form that a place in a sentence asks for."""

    lang: Lang
    tag: str

    @classmethod
    def of(cls, word: Token) -> Slot:
        if word.lang_ == "en":
            return cls("en", word.tag_.replace("NNP", "NN"))
        # A stem that ends in t does not show the ending: "het college acht".
        hides_t = word.tag_ == "WW|pv|tgw|ev" and word.text.endswith("t") and word.i > 0
        with_ik = any(each.lower_ == "ik" for each in word.children)
        return cls("nl", "WW|pv|tgw|met-t" if hides_t and not with_ik else word.tag_)

    @property
    def pos(self) -> str:
        if self.lang == "en":
            return _ENGLISH_CLASSES.get(self.tag[:2], "X")
        return _DUTCH_CLASSES.get(self.tag.partition("|")[0], "X")

    @property
    def siblings(self) -> list[Slot]:
        """The forms of its word class."""
        tags = _ENGLISH_TAGS if self.lang == "en" else [*_DUTCH_VERB_FORMS, "N|mv", "ADJ|met-e"]
        return [slot for tag in tags if (slot := Slot(self.lang, tag)).pos == self.pos]


@cache
def _frequencies(lang: Lang) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict(lang)


def frequency(words: str, lang: Lang) -> float:
    """As a share of running text. Several words are taken to be much rarer than the rarest of them."""
    known, parts = _frequencies(lang), words.replace("-", " ").split()
    return min((known.get(part, 0.0) for part in parts), default=0.0) / math.pow(30, len(parts) - 1)


def is_spelt_right(words: str, lang: Lang) -> bool:
    """Norvig's test: a word is right if a large corpus has it. An unknown word would be corrected to another."""
    return words.replace("-", "").replace(" ", "").replace("'", "").isalpha() and frequency(words, lang) > 0


@lru_cache(_REMEMBERED)
def lemma_of(word: str, slot: Slot) -> str:
    """The word itself, unless it is an inflected word of the slot's class."""
    if slot.lang == "en":
        return _english_lemmas(word).get(slot.pos, [word])[0]
    if slot.pos == "VERB":
        likeliest = infinitive_of(word, _verb_form(slot)) or infinitive_of(word, Form.INFINITIVE)
        return likeliest or infinitive_of(bare_adjective(word) or word) or word
    if slot.pos == "NOUN" and "|mv" in slot.tag:
        singulars = [word[:-1], word[:-2], word[:-5] + "heid", bare_adjective(word[:-1]) or word]
        return _commonest([each for each in singulars if each and _dutch_plural(each) == word], "nl") or word
    return (slot.pos == "ADJ" and bare_adjective(word)) or word


@lru_cache(_REMEMBERED)
def in_form(words: str, slot: Slot) -> str:
    """A word in any form, or a phrase, as the slot asks for it: "find out" for "ascertained" gives "found out"."""
    parts = words.split()
    head = 0 if slot.lang == "en" and slot.pos == "VERB" else -1
    lemma = lemma_of(parts[head], slot)
    parts[head] = _english(parts[head], lemma, slot) if slot.lang == "en" else _dutch(parts[head], lemma, slot)
    return " ".join(parts)


@lru_cache(_REMEMBERED)
def may_be(word: str, slot: Slot) -> bool:
    """Whether a word can be of the slot's class. Dutch has no list to ask, and only its verbs show it."""
    if slot.lang == "nl":
        return slot.pos != "VERB" or infinitive_of(lemma_of(word, slot)) is not None
    return slot.pos in _english_lemmas(word)


@lru_cache(_REMEMBERED)
def _english_lemmas(word: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


@lru_cache(_REMEMBERED)
def _english_forms(lemma: str, slot: Slot) -> tuple[str, ...]:
    """By rule if the word is not in the dictionary, but an unlisted adjective takes "more"."""
    from lemminflect import getInflection

    return tuple(getInflection(lemma, slot.tag, inflect_oov=slot.pos in ("NOUN", "VERB")))


def _english(word: str, lemma: str, slot: Slot) -> str:
    is_of_other_class = _english_lemmas(word) and not may_be(word, slot)
    if slot.tag in ("JJ", "RB") or slot.pos == "X" or is_of_other_class:
        return word
    if slot.tag in ("NN", "VB"):
        return lemma
    forms = _english_forms(lemma, slot)
    if slot.pos in ("ADJ", "ADV") and not forms:
        return f"{'more' if slot.tag.endswith('R') else 'most'} {lemma}"
    return forms[0] if forms else word


def _dutch(word: str, lemma: str, slot: Slot) -> str:
    if slot.pos == "NOUN":
        return _dutch_plural(lemma) or word if "|mv" in slot.tag else word
    if slot.pos == "VERB" and may_be(word, slot):
        lemma = lemma + "d" if "WW|od" in slot.tag else conjugate(lemma, _verb_form(slot)).joined
    return inflect_adjective(lemma) if "met-e" in slot.tag else lemma


def _verb_form(slot: Slot) -> Form:
    return next((form for tag, form in _DUTCH_VERB_FORMS.items() if slot.tag.startswith(tag)), Form.INFINITIVE)


def _dutch_plural(noun: str) -> str | None:
    spellings = [noun + "s", noun + "'s", noun + "en", noun[:-4] + "heden" if noun.endswith("heid") else noun + "s"]
    regular = inflect_adjective(noun)
    return _commonest([*spellings, *([regular + "n"] if regular.endswith("e") else [])], "nl")


def _commonest(words: list[str], lang: Lang) -> str | None:
    return max((word for word in words if frequency(word, lang)), key=lambda word: frequency(word, lang), default=None)
