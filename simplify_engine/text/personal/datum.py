"""What a personal datum is."""

from enum import StrEnum
from typing import NamedTuple

from simplify_engine.text.spans import Span


class PersonalKind(StrEnum):
    NAME = "name"
    ORGANISATION = "organisation"
    """A private one, such as an employer or a landlord."""
    ADDRESS = "address"
    POSTCODE = "postcode"
    PLACE = "place"
    """Where someone lives or was born."""
    EMAIL = "email"
    LINK = "link"
    """One that leads to a single person's page."""
    PHONE = "phone"
    IBAN = "iban"
    CITIZEN_NUMBER = "citizen_number"
    PLATE = "plate"
    NUMBER = "number"
    """A case number or any other identifier."""
    BIRTH_DATE = "birth_date"


class Personal(NamedTuple):
    kind: PersonalKind
    span: Span
