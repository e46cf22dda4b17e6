"""What is known to be personal in one place in a letter is personal everywhere in it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from simplify_engine.text.facts import Date, find_facts
from simplify_engine.text.parsing import Lang
from simplify_engine.text.personal.cues import cue, follows
from simplify_engine.text.personal.datum import Personal, PersonalKind
from simplify_engine.text.personal.identifiers import find_identifiers
from simplify_engine.text.personal.vocabulary import Usage, vocabulary
from simplify_engine.text.phrases import blanked
from simplify_engine.text.spans import Span

_TOKEN = re.compile(r"[^\W\d_]+|\d")
_LONGEST = 40
"""Tokens in a datum."""


def _key(token: str) -> str:
    """Yılmaz, Yilmaz and YILMAZ are one name."""
    return (
        unicodedata.normalize("NFKD", token.lower().replace("ı", "i").replace("ł", "l"))
        .encode("ascii", "ignore")
        .decode()
        or token
    )


class Known:
    """Finds a datum again whatever its capitals, accents, spaces and dashes, and a date of birth in any spelling."""

    def __init__(self, data: Iterable[tuple[PersonalKind, str]], lang: Lang) -> None:
        self._lang, self._vocabulary = lang, vocabulary(lang)
        self._birthdays: set[Date] = set()
        self._kinds: dict[str, PersonalKind] = {}
        self._beginnings: set[str] = set()
        # Organisations first: without its "B.V.", a firm's name looks like a person's.
        for kind, value in sorted(dict.fromkeys(data), key=lambda datum: datum[0] is not PersonalKind.ORGANISATION):
            if kind is PersonalKind.BIRTH_DATE:
                self._birthdays.update(day for day, _span in self._days(value))
            for part in self._parts(kind, value):
                keys = [_key(token) for token in _TOKEN.findall(part)[:_LONGEST]]
                self._kinds.setdefault("".join(keys), kind)
                self._beginnings.update("".join(keys[: length + 1]) for length in range(len(keys)))

    def find(self, text: str) -> Iterator[Personal]:
        if self._birthdays:
            yield from (Personal(PersonalKind.BIRTH_DATE, at) for day, at in self._days(text) if day in self._birthdays)
        tokens = list(_TOKEN.finditer(text))
        keys = [_key(token.group()) for token in tokens]
        for first, opening in enumerate(tokens):
            key = ""
            for last in range(first, min(first + _LONGEST, len(tokens))):
                key += keys[last]
                span = Span(opening.start(), tokens[last].end())
                # "Fenna's" is two tokens, but "Daans" is one.
                kind = self._kinds.get(key) or (self._kinds.get(key.removesuffix("s")) if first == last else None)
                if kind and self._stands_as_a_datum(text, span):
                    is_person = kind is PersonalKind.ORGANISATION and follows("<title> <name front>", text, span.start)
                    yield Personal(PersonalKind.NAME if is_person else kind, span)
                if key not in self._beginnings:
                    break

    def _days(self, text: str) -> list[tuple[Date, Span]]:
        facts = find_facts(text, self._lang)
        return [(fact.value, fact.span) for fact in facts if isinstance(fact.value, Date) and fact.value.day]

    def _parts(self, kind: PersonalKind, value: str) -> Iterator[str]:
        if re.fullmatch(r"\d{1,3}|(?:19|20)\d\d", value):
            return  # A house number or a year alone would also hide amounts.
        yield value
        if kind is PersonalKind.NAME:
            yield from (
                word
                for word in _TOKEN.findall(value)
                if len(word) > 1 and not cue("(?i:<particle>)|<public>").fullmatch(word)
            )
        elif (
            kind is PersonalKind.ADDRESS
            and (street := re.match(r"\D{3,}(?= \d)", value))
            and not cue("<public>").fullmatch(street.group())
        ):
            yield street.group()
        elif kind is PersonalKind.ORGANISATION:
            yield cue(r"^<trade> |,? <legal form>$").sub("", value)

    def _stands_as_a_datum(self, text: str, span: Span) -> bool:
        """Not the bakker on the corner, because a Bakker is known, nor a part of a longer number."""
        words = span.of(text)
        if re.search(r"\d", words):
            return not (
                re.search(r"(?:\d[.,]?|€ ?)$", text[max(0, span.start - 2) : span.start])
                or re.match(r",?\d", text[span.end : span.end + 2])
            )
        if not words.islower() or follows("<title> <particles>?|<relation> ", text, span.start):
            return True
        return any(self._vocabulary.usage(word) not in (Usage.ORDINARY, Usage.BOTH) for word in _TOKEN.findall(words))


def known_from(private: Iterable[str], lang: Lang) -> Known:
    return Known((datum for value in private for datum in _data_in(value, lang)), lang)


def _data_in(value: str, lang: Lang) -> Iterator[tuple[PersonalKind, str]]:
    """What kind of data a string holds, of which nothing is known but that it is private."""
    identifiers, _harmless = find_identifiers(value, lang, letter_mentions_birth=True)
    yield from ((each.kind, each.span.of(value)) for each in identifiers)
    for rest in re.split(r"[\0\n,]+", blanked(value, (each.span for each in identifiers))):
        name = cue(r"^(?:(?:<title>|<relation>) )+").sub("", rest.strip())
        if re.search(r"\d", name):
            yield PersonalKind.ADDRESS if name[0].isalpha() and " " in name else PersonalKind.NUMBER, name
        elif cue(r"^<trade> | <legal form>$").search(name):
            yield PersonalKind.ORGANISATION, name
        elif len(name) > 1:
            yield PersonalKind.PLACE if vocabulary(lang).usage(name) is Usage.PROPER else PersonalKind.NAME, name
