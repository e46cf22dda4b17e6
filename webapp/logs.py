"""Keeping letters out of the logs."""

import logging
import traceback
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Shows an exception's type and place but not its message, which may quote a letter."""

    def formatException(self, ei: Any) -> str:
        kind, _error, trace = ei
        return f"{''.join(traceback.format_tb(trace))}{kind.__module__}.{kind.__qualname__}"


def is_not_health_check(record: logging.LogRecord) -> bool:
    """/healthz answers 503 at every start, until the worker is up. That is no error."""
    return not (getattr(record, "status_code", None) == 503 and "/healthz" in record.getMessage())
