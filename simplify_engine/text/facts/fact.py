"""What a fact is."""

from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from simplify_engine.text.spans import Span


class FactKind(StrEnum):
    NUMBER = "number"
    ORDINAL = "ordinal"
    AMOUNT = "amount"
    PERCENTAGE = "percentage"
    DURATION = "duration"
    MEASURE = "measure"
    RATE = "rate"
    DATE = "date"
    WEEKDAY = "weekday"
    TIME = "time"
    PHONE = "phone"
    IBAN = "iban"
    CITIZEN_NUMBER = "citizen_number"
    POSTCODE = "postcode"
    STREET = "street"
    """A street without a house number."""
    ADDRESS = "address"
    """A street with a house number, or a post office box."""
    URL = "url"
    EMAIL = "email"
    CASE_NUMBER = "case_number"
    PLATE = "plate"
    ARTICLE = "article"
    CODE = "code"
    """Any other word with a digit in it, such as A4 or 2.1.3, or the B of "zone B"."""
    PLACEHOLDER = "placeholder"
    """Also a merge field."""


class Quantity(NamedTuple):
    """In the base unit of its kind, so that two weeks equal fourteen days."""

    number: Decimal
    unit: str


class Date(NamedTuple):
    year: int | None
    month: int | None
    day: int | None


class Time(NamedTuple):
    clock: str
    """As "19:30"."""


class Address(NamedTuple):
    street: str
    house: str


@dataclass(frozen=True)
class Fact:
    """Each end of a range is a fact of its own: "4-6 weken" holds four weeks and six weeks."""

    kind: FactKind
    value: Hashable
    span: Span
    also: tuple[Hashable, ...] = ()
    """Other values that the words can stand for: "half acht" is 7:30, but also 19:30."""
    loose: bool = False
    """The words may be only a manner of speaking, as "beide" or "een dag". Nobody misses them when they go."""

    @property
    def readings(self) -> tuple[Hashable, ...]:
        return (self.value, *self.also)
