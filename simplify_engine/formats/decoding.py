"""Turning the bytes of a text file into text."""

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """The text, without a byte order mark. Line ends stay as they are."""
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None:
        raise BadInput(_("This is not a text file, or its encoding is unknown. Save it as UTF-8 text."))
    return str(best)
