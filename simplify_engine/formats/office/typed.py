"""Making what an editor typed or pasted fit for a file."""

import re

_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0e-\x1f\xad\ud800-\udfff\ufffe\uffff]")


def writable(text: str) -> str:
    """Without the characters that XML cannot hold, and with one kind of line break."""
    return _NOT_IN_XML.sub("", _LINE_BREAK.sub("\n", text)).strip()
