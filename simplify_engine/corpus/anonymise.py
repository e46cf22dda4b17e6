"""Pairs without personal data, with the tags of Amsterdam's data set."""

from collections.abc import Collection, Sequence

from simplify_engine.knowledge import VerifiedPair
from simplify_engine.text.parsing import Lang
from simplify_engine.text.personal import PersonalKind, find_personal
from simplify_engine.text.spans import replace_spans

TAGS = {
    PersonalKind.NAME: "[NAME]",
    PersonalKind.ORGANISATION: "[ORGANIZATION]",
    PersonalKind.ADDRESS: "[ADDRESS]",
    PersonalKind.POSTCODE: "[ADDRESS]",
    PersonalKind.PLACE: "[ADDRESS]",
    PersonalKind.EMAIL: "[ADDRESS]",
    PersonalKind.LINK: "[ADDRESS]",
    PersonalKind.PHONE: "[NUMBER]",
    PersonalKind.IBAN: "[NUMBER]",
    PersonalKind.CITIZEN_NUMBER: "[NUMBER]",
    PersonalKind.PLATE: "[NUMBER]",
    PersonalKind.NUMBER: "[NUMBER]",
    PersonalKind.BIRTH_DATE: "[NUMBER]",
}


def anonymise(pairs: Sequence[VerifiedPair], private: Collection[str] = (), lang: Lang = "nl") -> list[VerifiedPair]:
    """The pairs of one letter. What is found on either side of any of them is tagged in all."""
    texts = anonymise_texts([text for pair in pairs for text in (pair.source, pair.simple)], private, lang)
    return [VerifiedPair(*sides) for sides in zip(texts[::2], texts[1::2], strict=True)]


def anonymise_texts(texts: Sequence[str], private: Collection[str] = (), lang: Lang = "nl") -> list[str]:
    return [
        replace_spans(text, [(each.span, TAGS[each.kind]) for each in found])
        for text, found in zip(texts, find_personal(texts, lang, private), strict=True)
    ]
