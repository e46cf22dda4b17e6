"""How much a file may ask of the machine. Each limit is far above any real letter."""

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 50 * MEGABYTE
MAX_TEXT_BYTES = 5 * MEGABYTE
"""For text, Markdown and HTML."""
MAX_CHARACTERS = 5_000_000
MAX_PAGES = 1000
MAX_OCR_PAGES = 50
MAX_PICTURE_PAGES = 150
"""Typed pages whose pictures are looked at. Further ones are marked as unread unseen."""
MAX_NESTING = 200
"""Elements within elements, in HTML."""

MAX_ARCHIVE_BYTES = 200 * MEGABYTE
MAX_ARCHIVE_FILES = 1000
MAX_UNPACKED_BYTES = 1000 * MEGABYTE
MAX_ARCHIVE_DEPTH = 3
"""ZIP files within ZIP files, counting the outer one."""

MAX_MEMORY_BYTES = 1500 * MEGABYTE
MAX_PROCESSOR_SECONDS = 30
"""For each process: the reader, a conversion by LibreOffice, a page by Tesseract."""
MAX_PROGRAM_SECONDS = 120
"""On the clock, for one run of LibreOffice or Tesseract."""
MAX_READING_SECONDS = 600
"""On the clock, for the whole file. Only a long scan comes near it."""


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise BadInput(_("The file is too large. The limit is {limit} MB.").format(limit=limit // MEGABYTE))


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise BadInput(_("The file holds too much text. Split it into smaller files."))
