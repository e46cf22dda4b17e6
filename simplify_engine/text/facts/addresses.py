"""Streets, with or without a house number."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from simplify_engine.text.facts.fact import Address, Fact, FactKind
from simplify_engine.text.facts.numbers import ordinals
from simplify_engine.text.facts.quantities import starts_with_unit
from simplify_engine.text.facts.wording import after, before, wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import folded, opens_sentence
from simplify_engine.text.spans import Span

_CAPITALISED = r"[A-ZÀ-Þ][^\W\d_]{0,30}(?:['-][^\W\d_]{1,30}){0,3}"


@cache
def _pattern(lang: Lang) -> re.Pattern[str]:
    ending, particle = wording(lang, "street ending"), wording(lang, "name particle")
    house = (
        rf"(?:,? (?:{wording(lang, 'house number')} ?)?|(?<=[a-z]))(?P<house>\d{{1,5}}(?:-\d{{1,4}}|/\d{{1,4}})?"
        rf"(?:[- ]?{wording(lang, 'house addition')}|-?[A-Za-z]\d{{0,3}}| [A-TV-Za-tv-z](?!\.\w|/))?)(?![\w%']|[.,:]\d)"
    )
    return re.compile(
        rf"(?<![\w'-])(?:(?P<leading>\d{{1,4}}[A-Za-z]?) (?={wording(lang, 'house number first')}))?"
        rf"(?P<street>(?P<lead>(?:(?:{_CAPITALISED}\.?|(?:[A-Z]\.){{1,4}}|[123]e) (?:{particle} ){{0,2}}){{0,3}})"
        rf"(?:(?P<box>(?i:{wording(lang, 'post box')}))"
        rf"|{wording(lang, 'street opening')} (?:{particle} ){{1,2}}{_CAPITALISED}"
        rf"|(?P<name>(?=[^\W\d_])[\w'-]{{0,40}}?(?i:{ending}))(?![^\W\d]|-[^\W\d])"
        rf"|(?P<before_postcode>{_CAPITALISED})(?= \d{{1,5}}[- ]?\w{{0,3}},? +\0{{6,7}}(?!\0))))(?:{house})?"
    )


def addresses(text: str, lang: Lang) -> Iterator[Fact]:
    lower = folded(text)
    for match in _pattern(lang).finditer(text):
        start = _start_of_name(match, lang)
        has_house = bool(match["house"]) and not (
            starts_with_unit(lower, match.end(), lang) or after(lower, match.end(), lang, "not after a house number")
        )
        house = match["house"] if has_house else match["leading"]
        name = lower[start : match.end("street")]
        if before(lower, start, lang, "title") or after(lower, start, lang, "title"):
            continue
        if not _is_street(match, name, bool(house), lang):
            continue
        street = _spelled_alike(name, lang)
        if house:
            span = Span(match.start() if match["leading"] else start, match.end() if has_house else match.end("street"))
            house = re.sub(r"(?<!\d)\W|\W(?!\d)", "", house).lower()
            # In "Amsterdam 3 wijken" the number may count what follows.
            may_count = house.isdecimal() and _ends_weakly(name, lang) and after(lower, span.end, lang, "plural")
            yield Fact(FactKind.ADDRESS, Address(street, house), span, (Decimal(house),) if may_count else ())
        else:
            # At the head of a sentence, a capital does not tell Kerkpad from Fietspad.
            loose = opens_sentence(text, start) or bool(after(lower, start, lang, "not a street"))
            yield Fact(FactKind.STREET, Address(street, ""), Span(start, match.end("street")), loose=loose)


def _spelled_alike(name: str, lang: Lang) -> str:
    """ "Tweede Molenstr." is "2e Molenstraat"."""
    first, _space, rest = name.partition(" ")
    numbered = f"{ordinals(lang)[first]}e{rest}" if first in ordinals(lang) else name
    return re.sub(r"\W", "", re.sub(r"str\.?$", "straat", numbered))


def _start_of_name(match: re.Match[str], lang: Lang) -> int:
    """Skips the capitalised words in front that belong to the sentence and not to the street."""
    text, start, end = match.string, *match.span("lead")
    if match["box"] or (match["name"] or "A")[0].islower():
        return end
    for word in re.finditer(r"\S+", match["lead"]):
        position = start + word.start()
        if re.fullmatch(wording(lang, "street prefix"), word.group()):
            return position
        is_name = word.group()[0].isupper() and not word.group().endswith(".")
        if is_name and not opens_sentence(text, position) and "." not in text[position:end].rstrip()[-1:]:
            return position
    return end


def _is_street(match: re.Match[str], name: str, has_house: bool, lang: Lang) -> bool:
    if match["box"] or match["before_postcode"]:
        return has_house
    word = match["name"]
    if word is None:
        return True
    if word[0].islower():
        return has_house and bool(re.fullmatch(rf".{{3,}}{wording(lang, 'sure street ending')}", word))
    if re.fullmatch(wording(lang, "street ending"), name):
        return has_house and not opens_sentence(match.string, match.start("name"))
    return has_house or not _ends_weakly(name, lang)


def _ends_weakly(name: str, lang: Lang) -> bool:
    return bool(re.search(wording(lang, "weak street ending") + "$", name))
