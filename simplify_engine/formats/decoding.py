"""Turning the bytes of a text file into text."""

import math
import re

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

# In order of trust: bytes seldom form valid UTF-8 by chance, and nearly always form valid Windows-1252.
_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    """The text, without a byte order mark. Line ends stay as they are."""
    from charset_normalizer import from_bytes

    # The library's own ranking needs more than a few words: it takes "€ 5" and "één" for noise.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    best = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if best is None or len(_CONTROL.findall(str(best))) > 1 + len(data) // 50:
        raise BadInput(_("This is not a text file, or its encoding is unknown. Save it as UTF-8 text."))
    return str(best)
