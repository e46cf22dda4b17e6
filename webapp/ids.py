import re
from collections.abc import Iterable


def ids_in(values: Iterable[str]) -> list[int]:
    """Those of a request's values that can be a primary key."""
    return [int(value) for value in values if re.fullmatch(r"[0-9]{1,18}", value)]
