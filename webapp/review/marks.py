"""Text with marked stretches, as HTML."""

from collections.abc import Sequence
from itertools import pairwise

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from simplify_engine.text.spans import Span


def marked(text: str, marks: Sequence[tuple[Span, str]]) -> SafeString:
    """Each mark is a span and a CSS class. Marks may overlap."""
    marks = [(_without_spaces(span, text), name) for span, name in marks]
    edges = sorted({0, len(text), *(edge for span, _name in marks for edge in span)})
    pieces = []
    for start, end in pairwise(edges):
        names = sorted({name for span, name in marks if span.start <= start and end <= span.end})
        piece = text[start:end]
        html = '<mark class="{}" data-start="{}">{}</mark>'
        pieces.append(format_html(html, " ".join(names), start, piece) if names else escape(piece))
    return mark_safe("".join(pieces))


def _without_spaces(span: Span, text: str) -> Span:
    words = span.of(text)
    start = span.end - len(words.lstrip())
    return Span(start, start + len(words.strip()))
