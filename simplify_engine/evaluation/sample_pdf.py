"""Writing small PDF files with text in exact places, to measure and test the reader on."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 595, 842
_FONTS = b"".join(
    b"/%s <</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding>>" % (name, name)
    for name in (b"Helvetica", b"Helvetica-Bold")
)


class Text(NamedTuple):
    text: str
    x: float
    y: float
    """Of the baseline, in points from the top."""
    size: float = 10
    bold: bool = False

    def operators(self) -> bytes:
        font = "Helvetica-Bold" if self.bold else "Helvetica"
        characters = self.text.encode("cp1252").hex()
        return f"BT /{font} {self.size} Tf {self.x} {HEIGHT - self.y} Td <{characters}> Tj ET".encode()


def write_pdf(pages: Sequence[Sequence[Text | bytes]]) -> bytes:
    """A4 pages. Bytes are drawing operators, taken as they are."""
    kids = b" ".join(b"%d 0 R" % (4 + 2 * index) for index in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids)]
    objects.append(b"<</Font<<%s>>>>" % _FONTS)
    for page in pages:
        content = zlib.compress(b"\n".join(item.operators() if isinstance(item, Text) else item for item in page))
        entries = b"/Parent 2 0 R/Resources 3 0 R/MediaBox[0 0 %d %d]" % (WIDTH, HEIGHT)
        objects.append(b"<</Type/Page%s/Contents %d 0 R>>" % (entries, len(objects) + 2))
        objects.append(b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(content), content))
    data, table = bytearray(b"%PDF-1.4\n"), [b"0000000000 65535 f \n"]
    for number, body in enumerate(objects, 1):
        table.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (len(table), len(data))
    return bytes(data) + b"xref\n0 %d\n" % len(table) + b"".join(table) + trailer
