import re
from typing import Any

from django import forms

from simplify_engine.formats.blocks import File
from simplify_engine.formats.limits import MAX_FILE_BYTES


class TypedField(forms.CharField):
    """A browser sends line ends as CRLF, and pasted text can hold control characters that no document may."""

    def to_python(self, value: Any) -> str:
        text = re.sub(r"\r\n?|[\v\f]", "\n", super().to_python(value) or "")
        return re.sub(r"[\x00-\x08\x0e-\x1f\x7f]", "", text).strip()


class WholeFileField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> File:
        upload = super().clean(data, initial)
        # One byte past the limit is enough to be refused for its size.
        return File(upload.name, upload.read(MAX_FILE_BYTES + 1))
