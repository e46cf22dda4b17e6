"""Reading Markdown, by way of HTML."""

import re
from dataclasses import replace

from lxml.html.defs import tags
from markdown_it import MarkdownIt

from simplify_engine.formats import html, limits
from simplify_engine.formats.blocks import Block, Document, Kind
from simplify_engine.formats.decoding import decode

_FRONT_MATTER = re.compile(r"---[ \t]*\n([\w-]+:.*\n(?:(?:[\w-]+:|[ \t]|- ).*\n)*+)---[ \t]*\n")
_NOTE = re.compile(r"^\[\^(\w{1,20})\]:[ \t]*(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
_NOTE_MARK = re.compile(r"\[\^\w{1,20}\]")
_TAG = re.compile(r"(?<!\]\()(?<!\\)<(?=/?([A-Za-z][\w-]*+)(?:\s[^<>\n]{0,200})?>)")
_KNOWN_TAGS = tags | {"main", "mark", "template"}


def read(data: bytes) -> Document:
    text = "\n".join(decode(data).replace("\x00", "").splitlines()) + "\n"
    blocks = []
    if front_matter := _FRONT_MATTER.match(text):
        blocks.append(Block(Kind.FURNITURE, front_matter[1].strip()))
        text = text[front_matter.end() :]
    text = _NOTE.sub(r'\n<div role="doc-footnote" data-marker="\1">\n\n\2\n\n</div>\n', text)
    # A template's <naam> is text to its writer, and an unknown element to Markdown.
    text = _TAG.sub(lambda tag: "<" if tag[1].lower() in _KNOWN_TAGS else "&lt;", _NOTE_MARK.sub("", text))
    # Line breaks are kept for the HTML reader to judge: an address has real ones, a wrapped paragraph has not.
    # The parser silently drops what lies deeper than maxNesting, so that is past the depth which we refuse.
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": limits.MAX_NESTING + 10})
    blocks += html.read_markup(parser.enable(["table", "strikethrough"]).render(text))
    return Document([replace(block, anchor=f"b{index}") for index, block in enumerate(blocks)])
