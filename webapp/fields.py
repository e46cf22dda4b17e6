import re
from typing import Any

from django import forms


class TypedField(forms.CharField):
    """A browser sends line ends as CRLF, and pasted text can hold control characters that no document may."""

    def to_python(self, value: Any) -> str:
        text = re.sub(r"\r\n?|[\v\f]", "\n", super().to_python(value) or "")
        return re.sub(r"[\x00-\x08\x0e-\x1f\x7f]", "", text).strip()
