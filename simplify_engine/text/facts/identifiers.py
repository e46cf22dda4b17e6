"""Facts that name something: links, account and case numbers, legal articles, placeholders.

Every repetition is bounded or starts only where a word does, which keeps the search linear.
"""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cache

from simplify_engine.text.facts.fact import Fact, FactKind
from simplify_engine.text.facts.numbers import ordinals
from simplify_engine.text.facts.wording import after, before, wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import any_of, folded
from simplify_engine.text.spans import Span

_PLACEHOLDER = re.compile(
    r"\{\{[^{}]{1,80}\}\}|\$?\{[^{}]{1,80}\}|\[\[[^\[\]]{1,80}\]\]|\[[^\[\]]{1,80}\]|«[^«»]{1,60}»|<<[^<>]{1,80}>>"
    r"|<(?!https?:|www\.)[^\W\d][^<>@]{0,60}(?<! )>|(?<!\w)(@@|##|[%$#])[^\W\d][\w.]{1,60}\1"
    r"|\b[xX]{2,10}(?:[-.,/][xX]{1,10}){0,4}\b"
)
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_URL = re.compile(
    r"(?<![\w.@-])(?:(?:https?://|www\.)[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}(?::\d{1,5})?"
    r"|(?:[\w-]{1,63}\.){1,8}(?:nl|be|eu|com|org|net|info|nu|gov|uk|de|frl|amsterdam|example|app|io)(?![\w-]))"
    r"(?P<path>[/?#][^\s<>\"“”\0]*)?"
)
_IBAN = re.compile(
    r"\bnl ?\d\d ?[a-z]{4}(?:[ .]?\d){10}\b|\b(?!nl)[a-z]{2}\d\d ?(?:[a-z]{4}|\d{4})(?: ?\d){7,26}\b",
)
_PHONE = re.compile(
    r"(?<![\w+])(?<!\d[-.,/])(?:(?:\+|00)(?:31|44) ?(?:\(0\))?[- ]?\d(?:(?: ?- ?|[ .])?\d){8,9}?"
    r"|\+\d(?:[- .]?\(?\d\)?){7,13}"
    r"|(?!\d\d[-.]\d\d[-.](?:19|20)\d\d|\d\d\.\d\d ?-)(?:0\d|\(0\d)(?:(?:\) ?-? ?| ?- ?|[ .])?\d){8,9}?"
    r"|0[89]0[069](?: ?- ?| )?\d\d ?\d\d(?: ?\d{3})?|14 ?0[1-9]\d{1,2}(?! ?euro)|(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4})"
    r"(?!\w|[-.,/]\d)"
)
_POSTCODE = re.compile(
    r"(?<![\w.,/-])(?<!€ )[1-9]\d{3}(?: {0,2}[A-Z]{2}|(?P<lower> ?[a-z]{2}))(?![\w/]|-\w)"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
)
_PLATE = re.compile(r"(?<![\w-])(?=[a-z\d-]{8}(?![\w-]))(?:(?:[a-z]{1,3}|\d{1,3})-){2}(?:[a-z]{1,3}|\d{1,3})(?![\w-])")
_WORD = re.compile(r"[^\W_]+(?:[-./_:][^\W_]+)*")
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_DIGIT = re.compile(r"\d")


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).upper()


def _matches(pattern: re.Pattern[str], text: str, kind: FactKind, value: Callable[[str], str]) -> Iterator[Fact]:
    return (Fact(kind, value(match.group()), Span(*match.span())) for match in pattern.finditer(text))


def placeholders(text: str, lang: Lang) -> Iterator[Fact]:
    return _matches(_PLACEHOLDER, text, FactKind.PLACEHOLDER, lambda field: field.replace(" ", ""))


def emails(text: str, lang: Lang) -> Iterator[Fact]:
    return _matches(_EMAIL, folded(text), FactKind.EMAIL, str)


def urls(text: str, lang: Lang) -> Iterator[Fact]:
    for match in _URL.finditer(folded(text)):
        link = match.group().rstrip(".,;:!?)]'»")
        host = re.sub(r"^(?:https?://)?(?:www\.)?", "", link)
        yield Fact(FactKind.URL, host.rstrip("/"), Span(match.start(), match.start() + len(link)))


def ibans(text: str, lang: Lang) -> Iterator[Fact]:
    """Also those whose check digits are wrong: a mistyped account is still private, and still differs."""
    return _matches(_IBAN, folded(text), FactKind.IBAN, _bare)


def phones(text: str, lang: Lang) -> Iterator[Fact]:
    def national(number: str) -> str:
        return _bare(re.sub(r"^(?:\+|00)(?:31|44) ?(?:\(0\))?", "0", number))

    return _matches(_PHONE, text, FactKind.PHONE, national)


def postcodes(text: str, lang: Lang) -> Iterator[Fact]:
    lower = folded(text)
    for match in _POSTCODE.finditer(text):
        announced = before(lower, match.start(), lang, "postcode")
        if announced or not (after(lower, match.end() - 2, lang, "not a postcode") or " " in (match["lower"] or "")):
            yield Fact(FactKind.POSTCODE, _bare(match.group()), Span(*match.span()))


def plates(text: str, lang: Lang) -> Iterator[Fact]:
    for plate in _matches(_PLATE, folded(text), FactKind.PLATE, _bare):
        if 1 < len(_DIGIT.findall(plate.span.of(text))) < 5:
            yield plate


@cache
def _article_pattern(lang: Lang) -> re.Pattern[str]:
    number = r"\d{1,4}[a-z]{0,2}(?:[:.]\d{1,4}[a-z]{0,2}){0,4}(?!\w|[:.,]\d)"
    ordinal = rf"(?:{any_of(ordinals(lang))}|\d{{1,2}}{wording(lang, 'ordinal ending')})"
    link, paragraph = wording(lang, "range"), wording(lang, "paragraph")
    return re.compile(
        rf"(?<!\w)(?:{wording(lang, 'articles')} ?(?P<articles>{number}(?:{link}{number}){{0,9}})"
        rf"|{wording(lang, 'article')} ?(?P<article>{number}(?:(?:{link})(?=\d+[:.]\d){number}){{0,9}})"
        rf"|{paragraph} (?P<paragraph>\d{{1,2}}[a-z]?(?:{link}\d\b(?! ?[a-z]*[%€]))?)(?!\w|[:.,]\d)"
        rf"|(?P<ordinals>{ordinal}(?:{link}{ordinal}){{0,5}}) {paragraph}\b"
        rf"|{wording(lang, 'clause')} (?P<clause>[a-t])(?![\w'-]|\.\w))"
    )


def articles(text: str, lang: Lang) -> Iterator[Fact]:
    """ "artikel 4:5, tweede lid, onder a" is three facts, and equals "art. 4:5 lid 2 sub a"."""
    lower = folded(text)
    for match in _article_pattern(lang).finditer(lower):
        group = match.lastgroup or ""
        level = {"articles": "article", "ordinals": "paragraph"}.get(group, group)
        parts = [
            part
            for part in _WORD.finditer(lower, *match.span(group))
            if group == "clause" or part.group()[0].isdecimal() or part.group() in ordinals(lang)
        ]
        for part in parts:
            name = part.group()
            if group == "ordinals":
                name = str(ordinals(lang).get(name) or re.sub(r"\D", "", name))
            span = Span(
                match.start() if part is parts[0] else part.start(), match.end() if part is parts[-1] else part.end()
            )
            yield Fact(FactKind.ARTICLE, (level, name), span)


def case_numbers(text: str, lang: Lang) -> Iterator[Fact]:
    """Citizen service numbers, and whatever else is announced as a reference or has the looks of one."""
    lower = folded(text)
    for match in re.finditer(r"(?<![\w.,])(?:\d{4}(?: \d{4}){2,4}|\d{3,4} \d{2,3} \d{3})\b|" + _WORD.pattern, lower):
        word, span = match.group(), Span(*match.span())
        if (digits := len(_DIGIT.findall(word))) < 3:
            continue
        bare = _bare(word)
        number = (Decimal(word),) if word.isdecimal() and word[0] != "0" else ()
        if before(lower, span.start, lang, "citizen number") and bare.isdecimal():
            yield Fact(FactKind.CITIZEN_NUMBER, bare, span, number)
        elif before(lower, span.start, lang, "reference"):
            yield Fact(FactKind.CASE_NUMBER, bare, span, number)
        elif before(lower, span.start, lang, "currency") or after(lower, span.end, lang, "currency behind"):
            continue
        elif re.fullmatch(r"\d{9}|\d{4}[. ]\d\d[. ]\d{3}", word) and _passes_eleven_test(bare):
            yield Fact(FactKind.CITIZEN_NUMBER, bare, span, number)
        elif digits >= 5 and _looks_like_reference(word):
            yield Fact(FactKind.CASE_NUMBER, bare, span, number)


def _passes_eleven_test(digits: str) -> bool:
    weights = (9, 8, 7, 6, 5, 4, 3, 2, -1)
    return sum(weight * int(digit) for weight, digit in zip(weights, digits, strict=True)) % 11 == 0


def _looks_like_reference(word: str) -> bool:
    """Unlike 1.250.000, 2026-2027, 1000-1500, 9.00-17.00 and eur12500."""
    if re.fullmatch(r"[^\W\d].*", word, re.DOTALL):
        return not re.match(r"eur\d|[^\W\d]{2,}\.\d{1,3}\.\d{3}", word)
    return bool(
        re.search(
            r"\d{8}|\d{4} \d{4}|(?<![\d.:])0\d{3}|[-/]\d{4,}(?<!00)(?<![-/](?:19|20)\d\d)$|[-/.][^\W\d]+[-/.]?\d{3}",
            word,
        )
    )


def codes(text: str, lang: Lang) -> Iterator[Fact]:
    """Words that open with a letter and hold a digit: A4, N201, B1."""
    lower = folded(text)
    for match in re.finditer(r"(?<![^\W_])(?<!\d[.,])[^\W\d_]{1,12}-?\d+(?:[^\W_]|\.\d)*", lower):
        if not after(lower, match.start(), lang, "not a code"):
            loose = bool(after(lower, match.start(), lang, "term with a digit"))
            yield Fact(FactKind.CODE, _bare(match.group()), Span(*match.span()), loose=loose)


def leftover_digits(text: str, lang: Lang) -> Iterator[Fact]:
    """Whatever no other finder could read, so that no digit ever goes unchecked."""
    for match in re.finditer(r"[^\W_]+(?:[.,:][^\W_]+)*", text):
        if _DIGIT.search(match.group()):
            yield Fact(FactKind.CODE, match.group().upper(), Span(*match.span()))


@cache
def _label_pattern(lang: Lang) -> re.Pattern[str]:
    label = r"(?:[IVX]{2,5}|[A-TV-Z]\+{0,4})(?![\w&'+]|[.-]\w)"
    return re.compile(
        rf"\b(?i:{wording(lang, 'labelled')}) (?P<labels>{label}(?:{wording(lang, 'range')}{label}){{0,9}})"
    )


def labels(text: str, lang: Lang) -> Iterator[Fact]:
    """Letters and Roman numerals that tell things apart: zone B, energielabel A+, bijlage II."""
    for match in _label_pattern(lang).finditer(text):
        for label in re.compile(r"[A-Z]+\+*").finditer(text, *match.span("labels")):
            also = (Decimal(_ROMAN.index(label.group()) + 1),) if label.group() in _ROMAN else ()
            yield Fact(FactKind.CODE, label.group(), Span(*label.span()), also)
