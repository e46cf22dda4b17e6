"""Reading the TOML files that an admin writes: profiles and training recipes."""

import tomllib
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from simplify_engine.errors import BadInput
from simplify_engine.formats.decoding import decode
from simplify_engine.i18n import gettext as _


class Config:
    """A dataclass that is read from a file. A key that it does not know is a typing error."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


C = TypeVar("C", bound=Config)


def read_config(path: Path, kind: type[C]) -> C:
    from pydantic import ValidationError

    try:
        config: C = _validator(cast(Hashable, kind)).validate_python(tomllib.loads(decode(path.read_bytes())))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_("{file} is not valid TOML: {cause}").format(file=path, cause=error)) from error
    except ValidationError as error:
        first = error.errors()[0]
        message = {
            "missing": _("{file} lacks the setting {key}."),
            "unexpected_keyword_argument": _("{file} has an unknown setting: {key}."),
        }.get(first["type"], _("{file} has a wrong value for {key}: {cause}"))
        raise BadInput(message.format(file=path, key=".".join(map(str, first["loc"])), cause=first["msg"])) from error
    return config


@cache
def _validator(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
