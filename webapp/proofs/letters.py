"""Letters for the proofs, made from any list of sentences."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from random import Random

from simplify_engine.formats.blocks import File

USUAL_LENGTH = 40


def word_letters(sentences: Sequence[str], length: int = USUAL_LENGTH, seed: int = 0) -> Iterator[File]:
    """Word files without end, in paragraphs of four sentences."""
    import docx

    random = Random(seed)
    for number in count(1):
        document, chosen, data = docx.Document(), random.choices(sentences, k=length), BytesIO()
        for start in range(0, length, 4):
            document.add_paragraph(" ".join(chosen[start : start + 4]))
        document.save(data)
        yield File(f"letter-{number}.docx", data.getvalue())
