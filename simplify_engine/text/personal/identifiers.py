"""Personal data with digits in it: the facts that point to one person, and what the words around it give away."""

import re
from collections.abc import Iterator
from datetime import date

from simplify_engine.text.facts import Date, Fact, FactKind, find_facts
from simplify_engine.text.parsing import Lang
from simplify_engine.text.personal.cues import cue, follows, rules
from simplify_engine.text.personal.datum import Personal, PersonalKind
from simplify_engine.text.spans import Span, replace_spans

_KINDS = {
    FactKind.EMAIL: PersonalKind.EMAIL,
    FactKind.PHONE: PersonalKind.PHONE,
    FactKind.IBAN: PersonalKind.IBAN,
    FactKind.CITIZEN_NUMBER: PersonalKind.CITIZEN_NUMBER,
    FactKind.POSTCODE: PersonalKind.POSTCODE,
    FactKind.ADDRESS: PersonalKind.ADDRESS,
    FactKind.PLATE: PersonalKind.PLATE,
    FactKind.CASE_NUMBER: PersonalKind.NUMBER,
}
_HARMLESS = {
    FactKind.AMOUNT,
    FactKind.PERCENTAGE,
    FactKind.DURATION,
    FactKind.MEASURE,
    FactKind.DATE,
    FactKind.TIME,
    FactKind.ARTICLE,
    FactKind.URL,
}
_MONTH_OR_NAME = re.compile(r"\bJan$|^[A-Z][a-z]+$")
"""Jan, Mei and Juni are left for the finder of names to judge."""
_PERSONAL_PATH = re.compile(
    r"/.*(?:\d{3}|[?=~]|\d[a-z]+\d)|(?:facebook|instagram|linkedin|tiktok|twitter|x)\.com/", re.I
)
_DIGITS = re.compile(r"(?<![\w.,])[^\W_]+(?:[./_-][^\W_]+|(?<=\d) \d{2,}\b)*")
_NO_IDENTIFIER = re.compile(
    r"(?:[1-9]\d{0,2}(?:[. ]\d{3})?|\d{1,3}[. ]\d{3}[. ]000)(?:-\d{1,3}(?:\.\d{3})?)?"  # 12.500, 100-250
    r"|(?:19|20)\d\d(?:[-/ ](?:19|20)?\d\d)+|\d{2,4}0-\d{2,4}0|(?i:covid|sars).*"  # 2026-2027, 1000-1500
)
_OFTEN_MISREAD = (
    PersonalKind.BIRTH_DATE,
    PersonalKind.NUMBER,
    PersonalKind.IBAN,
    PersonalKind.POSTCODE,
    PersonalKind.EMAIL,
    PersonalKind.ORGANISATION,
)
"""Their rules also look inside other facts: to the finder of facts, "7421 KM" is a distance."""
_NAME_IN_A_ROW = "(?!(?:<before a date>|<birth>|<public>) )(?P<it><capitalised>) +"
"""Before a date of birth. A table in a PDF may be read as running text."""
_RECENT = 2
"""Years."""
_ADULT = 16
"""Years. A letter seldom names a day that long ago, unless someone was born on it."""


def find_identifiers(text: str, lang: Lang, *, letter_mentions_birth: bool) -> tuple[list[Personal], list[Span]]:
    """The personal data, the surest first, and the facts that are no one's."""
    facts = find_facts(text, lang)
    found = [Personal(kind, fact.span) for fact in facts if (kind := _kind(fact, text, letter_mentions_birth))]
    harmless = [fact.span for fact in facts if fact.kind in _HARMLESS and not _MONTH_OR_NAME.search(fact.span.of(text))]
    rest = replace_spans(text, [(span, "\0" * (span.end - span.start)) for span in harmless])
    for kind, pattern in rules():
        subject = text if kind in _OFTEN_MISREAD else rest
        if r"\x01" in pattern.pattern.partition("))")[2]:
            subject = _with_addresses_marked(subject, found)
        found += [Personal(kind, Span(*match.span("it"))) for match in pattern.finditer(subject)]
    rows = (follows(_NAME_IN_A_ROW, text, span.start) for kind, span in found if kind is PersonalKind.BIRTH_DATE)
    names = [Personal(PersonalKind.NAME, Span(*row.span("it"))) for row in rows if row]
    return [*found, *names, *_long_numbers(rest)], harmless


def _kind(fact: Fact, text: str, letter_mentions_birth: bool) -> PersonalKind | None:
    if fact.kind is FactKind.STREET:
        return None if fact.loose else PersonalKind.ADDRESS
    if fact.kind is FactKind.URL:
        return PersonalKind.LINK if _PERSONAL_PATH.search(fact.span.of(text).rpartition("//")[2]) else None
    if isinstance(fact.value, Date):
        return PersonalKind.BIRTH_DATE if _is_birthday(fact.value, fact.span, text, letter_mentions_birth) else None
    return _KINDS.get(fact.kind)


def _is_birthday(day: Date, span: Span, text: str, letter_mentions_birth: bool) -> bool:
    if follows("<not of birth>", text, span.start):
        return False
    if not day.month:
        return False  # A year of birth is left to the rules.
    if follows("<before a birthday>", text, span.start):
        return True
    if cue(r"[^.;,\d]{0,40}(?<!\w)(?!geboorte)<birth>(?!\w)(?! op)").match(text, span.end):
        return True
    if not day.day:
        return False
    if cue("<coming of age>").search(text, max(0, span.start - 40), span.end + 50) and follows(
        "(?i:op) ", text, span.start
    ):
        return True
    if not day.year:
        return False
    if day.year <= date.today().year - _ADULT:
        return True
    is_after_a_name = follows(r"(?<=[^.] )<capitalised>(?: \(|, )|^<proper>(?: \(|[,:]? +)", text, span.start)
    # After a comma, a recent date is rather the letter's own: "Ede, 3 mei".
    is_long_ago = day.year < date.today().year - _RECENT and text[: span.start].endswith(", ")
    if is_after_a_name and (is_long_ago or text[span.start - 1] == "("):
        return True
    # As in a table, whose heading is a text of its own.
    is_in_a_row = follows(_NAME_IN_A_ROW, text, span.start)
    ends_the_text = span.end >= len(text.rstrip(" .,;")) and (is_after_a_name or span.start == 0)
    return letter_mentions_birth and bool(is_in_a_row or ends_the_text)


def _with_addresses_marked(text: str, found: list[Personal]) -> str:
    characters = list(text)
    for kind, (start, end) in found:
        if kind in (PersonalKind.ADDRESS, PersonalKind.POSTCODE):
            characters[start:end] = "\1" * (end - start)
    return "".join(characters)


def _long_numbers(text: str) -> Iterator[Personal]:
    """Whatever has the digits of an identifier and is no amount, count or year, such as a mistyped phone number."""
    for match in _DIGITS.finditer(text):
        digits, capitals = sum(map(str.isdigit, match.group())), sum(map(str.isupper, match.group()))
        is_code = digits >= 2 and (capitals >= 2 or (capitals and digits >= 4)) and len(match.group()) >= 6
        if (digits >= 6 or is_code) and not _NO_IDENTIFIER.fullmatch(match.group()):
            yield Personal(PersonalKind.NUMBER, Span(*match.span()))
