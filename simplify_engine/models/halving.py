"""Fitting a batch into the memory that is there."""

import logging
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from simplify_engine.errors import Unavailable
from simplify_engine.i18n import gettext as _

logger = logging.getLogger(__name__)

Item = TypeVar("Item")
Result = TypeVar("Result")

_NO_MEMORY = re.compile("out of memory|ALLOC_FAILED|failed to allocate", re.IGNORECASE)
"""CTranslate2 raises RuntimeError for everything. These are CUDA's, cuBLAS's and its own words."""


def halving(run: Callable[[Sequence[Item]], Sequence[Result]], items: Sequence[Item]) -> list[Result]:
    """A result for each item. Whenever memory runs out, the rest is done in batches of half the size."""
    results: list[Result] = []
    size = len(items)
    while batch := items[len(results) : len(results) + size]:
        try:
            results += run(batch)
        except (MemoryError, RuntimeError) as error:
            if isinstance(error, RuntimeError) and not _NO_MEMORY.search(str(error)):
                raise
            if len(batch) == 1:
                raise Unavailable(_("There is too little memory for the model, even for one sentence.")) from error
            size = (len(batch) + 1) // 2
            logger.warning("Out of memory: halving the batch to %d", size)
    return results
