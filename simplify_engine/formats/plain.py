"""Reading plain text."""

import re

from simplify_engine.formats.blocks import Block, Document, Kind
from simplify_engine.formats.decoding import decode


def read(data: bytes) -> Document:
    paragraphs = re.split(r"\n\s*\n", "\n".join(decode(data).splitlines()))
    return Document(
        [Block(Kind.PARAGRAPH, " ".join(p.split()), f"p{i}") for i, p in enumerate(paragraphs) if p.strip()]
    )
