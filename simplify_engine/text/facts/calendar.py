"""Dates, weekdays and times of day."""

import re
from collections.abc import Hashable, Iterator
from decimal import Decimal
from functools import cache

from simplify_engine.tables import read_table
from simplify_engine.text.facts.fact import Date, Fact, FactKind, Quantity, Time
from simplify_engine.text.facts.numbers import ordinals, value_of, words_pattern
from simplify_engine.text.facts.wording import after, before, wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import any_of, folded, opens_sentence
from simplify_engine.text.spans import Span

_NUMERIC_DATE = re.compile(
    r"(?<![\w.,/])(?<![^\W\d]-)(?:(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<year>(?:19|20)\d\d|(?<!\.)'?\d\d)"
    r"|(?P<iso>(?:19|20)\d\d-[01]\d-[0-3]\d))(?!\w|[./]\d)"
)


@cache
def _names(lang: Lang, kind: str, column: str) -> dict[str, int]:
    rows = (row for row in read_table(f"{lang}/facts/calendar.tsv") if row["kind"] == kind)
    return {name: int(row["number"]) for row in rows for name in row[column].split("|") if name}


def _months(lang: Lang) -> dict[str, int]:
    return _names(lang, "month", "name") | _names(lang, "month", "short")


def _year(digits: str | None) -> int | None:
    if not digits:
        return None
    year = int(digits.lstrip("'"))
    return year if year > 99 else year + (2000 if year < 50 else 1900)


def numeric_dates(text: str, lang: Lang) -> Iterator[Fact]:
    for match in _NUMERIC_DATE.finditer(text):
        if match["iso"]:
            yield Fact(FactKind.DATE, Date(*map(int, match["iso"].split("-"))), Span(*match.span()))
            continue
        day, month = int(match["day"]), int(match["month"])
        if lang == "en" and month > 12:
            day, month = month, day
        if month <= 12 and day <= 31:
            yield Fact(FactKind.DATE, Date(_year(match["year"]), month, day), Span(*match.span()))


@cache
def _date_patterns(lang: Lang) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """The month with what follows it, the day in front of a month, and an earlier day in a range or list."""
    digits = rf"(?:[0-2]?\d|3[01]){wording(lang, 'ordinal ending')}?"
    day = rf"(?<![\w€])(?<!\d[.,:])(?<!€ )(?P<day>{digits}|{any_of(ordinals(lang))}|(?!een )(?:{words_pattern(lang)}))"
    day_after = rf"(?:\.? (?:the )?(?P<day>{digits})(?!\w|[.,:]\d))?" if lang == "en" else "(?P<day>(?!))?"
    weekday = any_of(_names(lang, "weekday", "name"))
    return (
        re.compile(
            rf"(?<![^\W\d])(?P<month>{any_of(_months(lang))})(?![^\W\d]){day_after}"
            r"(?:[.,]?[ -]{1,2}(?P<year>(?:19|20)\d\d|'\d\d)(?!\w|[.,]\d| euro))?"
        ),
        re.compile(rf"{day}(?: of |[ -]{{0,2}})$"),
        re.compile(rf"{day}{wording(lang, 'range')}(?:{weekday} )?$"),
    )


def dates(text: str, lang: Lang) -> Iterator[Fact]:
    lower = folded(text)
    month_pattern, day_pattern, earlier_pattern = _date_patterns(lang)
    done = 0
    for match in month_pattern.finditer(lower):
        year, month, (start, end) = _year(match["year"]), _months(lang)[match["month"]], match.span()
        floor, done = max(done, start - 120), end
        day = match if match["day"] else day_pattern.search(lower, max(floor, start - 24), start)
        if not day:
            if year or _is_month_by_itself(text, match, lang):
                yield Fact(FactKind.DATE, Date(year, month, None), Span(start, end))
            continue
        span = Span(day.start(), end)
        while day:
            yield Fact(FactKind.DATE, Date(year, month, _day(day["day"], lang)), span)
            day = earlier_pattern.search(lower, max(floor, span.start - 40), span.start)
            span = Span(*day.span("day")) if day else span
            if before(lower, span.start, lang, "not before a day"):
                break


def _day(words: str, lang: Lang) -> int:
    return ordinals(lang).get(words) or int(value_of(words, lang))


def _is_month_by_itself(text: str, match: re.Match[str], lang: Lang) -> bool:
    """Unlike the name Jan and the verbs may and march."""
    if match["month"] not in _names(lang, "month", "name"):
        return False
    return lang == "nl" or (text[match.start()].isupper() and not opens_sentence(text, match.start()))


@cache
def _weekday_pattern(lang: Lang) -> re.Pattern[str]:
    name, short = any_of(_names(lang, "weekday", "name")), any_of(_names(lang, "weekday", "short"))
    link = "(?:-| - | t/m | tot en met | to )"
    return re.compile(
        rf"\b(?:(?P<name>{name}){wording(lang, 'weekday ending')}?|(?P<first>{short})\.?{link}(?P<last>{short})"
        rf"|(?P<short>{short})(?=\.? \0|- en |\.?(?:,| en| of| and|/) ?{short}\b)"
        rf"|(?:(?<=\b\w\w en )|(?<=\b\w\w\. en )|(?<=\b\w\w/))(?P<listed>{short})"
        rf"|(?<=\0, )(?P<next>{short})(?=\.? \w+ \0)"
        rf"|(?P<week>{wording(lang, 'working week')})|(?P<weekend>weekend(?:en|s|e)?))\b"
    )


def weekdays(text: str, lang: Lang) -> Iterator[Fact]:
    numbers = _names(lang, "weekday", "name") | _names(lang, "weekday", "short")
    for match in _weekday_pattern(lang).finditer(folded(text)):
        if match["week"] or match["weekend"]:
            first, last = (1, 5) if match["week"] else (6, 7)
            yield Fact(FactKind.WEEKDAY, ("weekday", first), Span(*match.span()), (("weekday", last),), loose=True)
        for group in ("name", "short", "listed", "next", "first", "last"):
            if match[group]:
                span = Span(*match.span(0 if group == "name" else group))
                yield Fact(FactKind.WEEKDAY, ("weekday", numbers[match[group]]), span)


@cache
def _time_pattern(lang: Lang) -> re.Pattern[str]:
    small = any_of(word for row in read_table(f"{lang}/facts/numbers.tsv")[1:21] for word in row["cardinal"].split("|"))
    hour, clock = rf"(?:[01]?\d|2[0-4]|{small})", wording(lang, "o'clock")
    return re.compile(
        rf"(?<![\w€])(?<!\d[.,:])(?<!€ )(?:(?P<midnight>{wording(lang, 'midnight')})|(?P<noon>{wording(lang, 'noon')})"
        rf"|(?:(?P<offset>{wording(lang, 'quarter')}|(?:\d\d?|{small})(?= \w+ half|(?: minuten| minutes) )"
        rf"|vijf|tien|five|ten)"
        rf"(?: minuten| minutes)? (?:(?P<past>over|past)|voor|to) )?(?P<half>half (?:past )?)?"
        rf"(?P<hour>{hour})(?:(?P<mark>[.:u])(?P<minute>[0-5]\d))?(?P<clock> ?{clock})?)(?!\w|[.,:]\d)"
    )


def times(text: str, lang: Lang) -> Iterator[Fact]:
    lower = folded(text)
    later: Fact | None = None
    # Backwards, because "9 tot 17.00 uur" shows only at its end that 9 is a time.
    for match in reversed(list(_time_pattern(lang).finditer(lower))):
        span = Span(*match.span())
        if not match["hour"]:
            yield Fact(FactKind.TIME, Time("0:00" if match["midnight"] else "12:00"), span, (Time("24:00"),))
            continue
        opens_range = bool(later and re.fullmatch(wording(lang, "time range"), lower[span.end : later.span.start][:20]))
        if opens_range or _is_time(match, lang):
            value, *also = _readings(match, lang)
            yield (later := Fact(FactKind.TIME, value, span, tuple(also)))


def _is_time(match: re.Match[str], lang: Lang) -> bool:
    text, (start, end) = match.string, match.span()
    announced = bool(before(text, start, lang, "at a time"))
    if match["minute"]:
        is_amount = after(text, end, lang, "not after a time")
        return bool(match["clock"] or match["mark"] != "." or (announced and not is_amount))
    if match["half"]:
        return not re.fullmatch(wording(lang, "a"), match["hour"]) or announced
    if match["offset"]:
        return announced or (not match["offset"].isdecimal() and match["hour"] != "een" and len(match["offset"]) > 4)
    if not match["clock"]:
        return False
    return lang == "en" or bool(before(text, start, lang, "at an hour") or _part_of_day(match, lang))


def _part_of_day(match: re.Match[str], lang: Lang) -> str | None:
    text, parts = match.string, ("morning", "evening", "night")
    for end in (match.end("minute" if match["minute"] else "hour"), match.end()):
        if part := next((part for part in parts if after(text, end, lang, part)), None):
            return part
    if announced := before(text, match.start(), lang, "at an hour"):
        return next((part for part in parts if before(text, announced.start(), lang, part)), None)
    return None


def _readings(match: re.Match[str], lang: Lang) -> list[Hashable]:
    hour = int(value_of(match["hour"], lang))
    minutes = hour * 60 + int(match["minute"] or 0)
    if match["half"]:
        minutes += 30 if lang == "en" else -30
    if match["offset"]:
        offset = int(value_of(match["offset"], lang)) or 15
        minutes += offset if match["past"] else -offset
    part = _part_of_day(match, lang) if hour <= 12 else None
    if part:
        is_late = part == "evening" or (part == "night" and minutes % 720 >= 480)
        options = [minutes % 720 + (720 if is_late else 0)]
    elif hour <= 12 and (lang == "en" or not match["minute"]):
        options = [minutes, (minutes + 720) % 1440]
    else:
        options = [minutes]
    readings: list[Hashable] = [Time(f"{option // 60}:{option % 60:02}") for option in options]
    if not (
        part
        or match["minute"]
        or match["half"]
        or match["offset"]
        or before(match.string, match.start(), lang, "sharp")
    ):
        readings.append(Quantity(Decimal(minutes), "minute"))
    return readings
