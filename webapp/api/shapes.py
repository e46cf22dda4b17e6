"""What the shapes of all requests and answers are made of. Their docstrings are the OpenAPI document's text."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from simplify_engine.checks import findings


def _whole(value: object) -> object:
    """To JSON, 7.0 is the integer 7."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Id = Annotated[int, Field(ge=1, le=2**53), BeforeValidator(_whole)]
Label = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")]
WITHOUT_NUL = r"^[^\x00]*$"


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, from_attributes=True)


class Body(BaseModel):
    """A misspelt field is refused, not ignored."""

    model_config = ConfigDict(use_attribute_docstrings=True, strict=True, extra="forbid")


class Finding(Shape):
    """What a check says of a draft."""

    check: Literal["facts", "meaning", "readability", "style"]
    kind: str
    """What it is about, such as `changed` or `negation`."""
    severity: Literal["error", "warning", "advice"]
    """`error`: a hard fact differs. `warning`: the meaning may differ."""
    message: str
    """One Dutch sentence."""
    source_spans: list[tuple[int, int]]
    """Where in the source, as start and end in Unicode code points."""
    draft_spans: list[tuple[int, int]]
    """Where in the draft."""
    neighbour: int | None
    """Not null if the fact moved to or from a sentence nearby."""

    @classmethod
    def all_of(cls, found: Iterable[findings.Finding]) -> list[Self]:
        return [cls.model_validate(finding) for finding in found]


class FieldError(Shape):
    field: str
    message: str


Hold = Literal["not_read", "facts_differ", "stale_reference", "unconfirmed_digits", "unread_pages", "second_reader"]


class Problem(Shape):
    """Every error, as in RFC 9457."""

    status: int
    title: str
    """The name of the HTTP status."""
    detail: str
    """The cause, in Dutch."""
    errors: list[FieldError] = []
    """If particular fields are wrong."""
    holds: list[Hold] = []
    """If a file is held back."""
