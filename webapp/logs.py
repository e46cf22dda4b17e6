"""Keeping letters out of the logs."""

import logging
import traceback
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Shows an exception's type and place but not its message, which may quote a letter."""

    def formatException(self, ei: Any) -> str:
        kind, _error, trace = ei
        return f"{''.join(traceback.format_tb(trace))}{kind.__module__}.{kind.__qualname__}"
