"""What reading a file costs beside the bare library's text extraction, and how that grows with its length."""

import random
import textwrap
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from io import BytesIO
from itertools import islice
from pathlib import Path

from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import read, suffix_of

Row = dict[str, str | float]

_SHORT, _LONG = 40, 400
_PARAGRAPHS_A_PAGE = 8
_RUNS = 5
_CLAUSES = (
    ("Op grond van artikel 4:5 van de verordening", "Na ontvangst van uw brief d.d. 3 mei", "Volgens onze gegevens"),
    ("hebben wij besloten", "is de afdeling Vergunningen van plan", "vraagt het college u"),
    ("de aanvraag voor een standplaats", "de bijdrage van € 1.250,-", "het bezwaar van dhr. Van Loon"),
    ("binnen zes weken opnieuw te beoordelen.", "voorlopig aan te houden.", "met de commissie te bespreken."),
)


def benchmark(paths: Sequence[Path] = ()) -> list[Row]:
    """A row for each comparison, with the best processor time of a few runs. Of the paths, DOCX and PDF count."""
    rows = []
    for suffix, generate in ((".docx", _docx), (".pdf", _pdf)):
        short, long = (File(f"{pages} pages{suffix}", generate(pages)) for pages in (_SHORT, _LONG))
        rows += _against_libraries(short)
        rows.append(_compare(long, short.name, partial(read, short)))
    for path in paths:
        rows += _against_libraries(File(path.name, path.read_bytes()))
    return rows


def _against_libraries(file: File) -> list[Row]:
    libraries = {
        ".docx": [("python-docx", "docx", _python_docx)],
        ".pdf": [("pypdfium2", "pypdfium2", _pypdfium2), ("pdfplumber", "pdfplumber", _pdfplumber)],
    }
    return [
        _compare(file, name, partial(extract, file.data))
        for name, module, extract in libraries.get(suffix_of(file.name), [])
        if find_spec(module)
    ]


def _compare(file: File, against: str, other: Callable[[], object]) -> Row:
    ours, theirs = _milliseconds(partial(read, file)), _milliseconds(other)
    return {
        "file": file.name,
        "against": against,
        "ours (ms)": round(ours, 1),
        "other (ms)": round(theirs, 1),
        "ratio": round(ours / theirs, 2),
    }


def _milliseconds(job: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 2 or (len(times) < _RUNS and sum(times) < 3):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def _python_docx(data: bytes) -> list[str]:
    import docx

    return [paragraph.text for paragraph in docx.Document(BytesIO(data)).paragraphs]


def _pypdfium2(data: bytes) -> list[str]:
    from simplify_engine.formats.pdf.opening import open_pdf

    with open_pdf(data) as document:
        return [page.get_textpage().get_text_range() for page in document]


def _pdfplumber(data: bytes) -> list[str]:
    import pdfplumber

    with pdfplumber.open(BytesIO(data)) as document:
        return [page.extract_text() for page in document.pages]


def _paragraphs() -> Iterator[str]:
    chance = random.Random(0)
    while True:
        yield " ".join(chance.choice(options) for _ in range(3) for options in _CLAUSES)


def _docx(pages: int) -> bytes:
    import docx

    document, paragraphs, data = docx.Document(), _paragraphs(), BytesIO()
    for number in range(1, pages + 1):
        document.add_heading(f"Onderdeel {number}", 2)
        for paragraph in islice(paragraphs, _PARAGRAPHS_A_PAGE):
            document.add_paragraph(paragraph)
    document.save(data)
    return data.getvalue()


def _pdf(pages: int) -> bytes:
    paragraphs = _paragraphs()

    def page(number: int) -> list[Text]:
        lines = [line for text in islice(paragraphs, _PARAGRAPHS_A_PAGE) for line in (*textwrap.wrap(text, 90), "")]
        return [
            Text("Gemeente Veenhoven", 70, 40, 8),
            Text(f"Onderdeel {number}", 70, 100, bold=True),
            *(Text(line, 70, 114 + 13 * index) for index, line in enumerate(lines) if line),
            Text(f"Pagina {number} van {pages}", 450, 810, 8),
        ]

    return write_pdf([page(number) for number in range(1, pages + 1)])
