"""How much a file may ask of the machine. Each limit is far above any real letter."""

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 50 * MEGABYTE
MAX_TEXT_BYTES = 10 * MEGABYTE
"""For text, Markdown and HTML."""
MAX_CHARACTERS = 5_000_000
MAX_PAGES = 1000
MAX_OCR_PAGES = 50
MAX_NESTING = 200
"""Elements within elements, in HTML."""

MAX_ARCHIVE_BYTES = 200 * MEGABYTE
MAX_ARCHIVE_FILES = 1000
MAX_UNPACKED_BYTES = 1000 * MEGABYTE
MAX_ARCHIVE_DEPTH = 3
"""ZIP files within ZIP files, counting the outer one."""

MAX_MEMORY_BYTES = 2000 * MEGABYTE
MAX_READING_SECONDS = 30
"""Of the reader's own processor time. Tesseract and LibreOffice have the limit below."""
MAX_PROGRAM_SECONDS = 60
"""For one conversion by LibreOffice, or one page by Tesseract."""
MAX_WAITING_SECONDS = 600
