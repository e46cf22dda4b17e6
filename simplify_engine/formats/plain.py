"""Reading plain text, whether it has one paragraph a line or lines wrapped at some width."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from simplify_engine.formats import cues, wrapping
from simplify_engine.formats.blocks import Block, Document, Kind
from simplify_engine.formats.decoding import decode
from simplify_engine.text.sentences import opens_sentence

_RULE = re.compile(r"([-=_*~])(?: ?\1){2,}")
_WIDTHS = range(30, 135)
"""At which editors and mail programs wrap."""


@dataclass
class _Paragraph:
    number: int
    indent: int
    marker: str
    lines: list[str] = field(default_factory=list)
    heading_level: int = 0


def read(data: bytes) -> Document:
    return Document(read_text(decode(data)))


def read_text(text: str) -> list[Block]:
    """A block's anchor is the number of its first line."""
    raw = text.splitlines()
    lines = [_tidy(line) for line in raw]
    indents = [len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip()) for line in raw]
    width = _wrap_width(lines)
    unwrapper = wrapping.Unwrapper(lines)
    blocks, depth = [], wrapping.ListDepth()
    for filled, run in groupby(range(len(lines)), key=lambda number: bool(lines[number])):
        for paragraph in _paragraphs(lines, indents, list(run), width) if filled else ():
            if paragraph.heading_level:
                kind, level = Kind.HEADING, paragraph.heading_level
            elif paragraph.marker:
                kind, level = Kind.LIST_ITEM, depth.of(paragraph.indent)
            else:
                kind, level = Kind.FURNITURE if _RULE.fullmatch(paragraph.lines[0]) else Kind.PARAGRAPH, 0
                depth.end_list()
            blocks.append(
                Block(kind, unwrapper.join(paragraph.lines), f"l{paragraph.number + 1}", level, paragraph.marker)
            )
    return blocks


def _tidy(line: str) -> str:
    """Keeps a soft hyphen at the end, which shows that a word goes on."""
    text = wrapping.tidy(line)
    return text + wrapping.SOFT_HYPHEN if text and line.endswith(wrapping.SOFT_HYPHEN) else text


def _wrap_width(lines: list[str]) -> int | None:
    """The usual length of lines that stop in the middle of a sentence. None if the text is not wrapped."""
    longest = max(map(len, lines), default=0)
    broken = sorted(len(above) for above, line in pairwise(lines) if line and _is_wrapped(above, line, longest))
    return broken[len(broken) * 3 // 4] if broken else None


def _is_wrapped(above: str, line: str, longest: int) -> bool:
    if len(above) not in _WIDTHS or not wrapping.is_open(above) or above[-1] == ":" or wrapping.split_marker(line)[0]:
        return False
    if cues.is_name(above) or cues.is_letter_detail(above) or cues.SUBJECT.match(above):
        return False
    no_room = len(above) + len(line.split()[0]) >= longest
    return (no_room and not opens_sentence(line)) or wrapping.continues(above, line, full=False)


def _paragraphs(lines: list[str], indents: list[int], numbers: list[int], width: int | None) -> Iterator[_Paragraph]:
    """The paragraphs in a run of lines without a blank one."""
    paragraph: _Paragraph | None = None
    for number in numbers:
        line = lines[number]
        marker, rest = wrapping.split_marker(line)
        is_rule = bool(_RULE.fullmatch(line))
        if paragraph and not _RULE.fullmatch(above := lines[number - 1]):
            full = width is not None and len(above) + len(line.split()[0]) >= 0.9 * width and len(above) <= 1.2 * width
            if is_rule:
                if len(paragraph.lines) == 1 and line[0] in "=-" and not above.endswith((".", ",")):
                    paragraph.heading_level = 1 if line[0] == "=" else 2
                    continue
            elif not (marker and rest and wrapping.starts_item(marker, above, paragraph.marker, full)):
                hangs = bool(paragraph.marker) and indents[number] > paragraph.indent
                leaves_list = bool(paragraph.marker) and not hangs and opens_sentence(line)
                if hangs or wrapping.continues(above, line, full and not leaves_list):
                    paragraph.lines.append(line)
                    continue
        if paragraph:
            yield paragraph
        is_item = bool(rest) and not is_rule
        paragraph = _Paragraph(number, indents[number], marker if is_item else "", [rest if is_item else line])
    if paragraph:
        yield paragraph
