"""The pieces of a paragraph grouped into words, each with the white space before it and the marks that hang on it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from simplify_engine.formats.office.pieces import BOUNDARIES, Mark, Piece, Wrappers, text_of

PLACEHOLDER = re.compile(r"«[^«»\n]{1,100}»|<[^<>\n]{1,100}>")
"""How Word and Writer show a merge field that has not been filled in."""
_WORD = r"\w+(?:[.,:]\d+)*|\S"
_MAX_FIELD_LENGTH = 200


@dataclass
class Word:
    text: str
    pieces: list[Piece] = field(default_factory=list)
    """Its characters, and the marks inside it."""
    gap: list[Piece] = field(default_factory=list)
    before: list[Piece] = field(default_factory=list)
    after: list[Piece] = field(default_factory=list)

    @property
    def wrappers(self) -> Wrappers:
        letters = [piece for piece in self.pieces if piece.text]
        return letters[len(letters) // 2].wrappers

    @property
    def marks(self) -> list[Piece]:
        return [*self.before, *(piece for piece in self.pieces if not piece.text), *self.after]


def word_pattern(field_texts: Iterable[str]) -> re.Pattern[str]:
    """Finds words and punctuation. What a field shows is one word, so that it moves as a whole."""
    fields = sorted({text for text in field_texts if 0 < len(text) <= _MAX_FIELD_LENGTH}, key=len, reverse=True)
    whole = [re.escape(text) + (r"(?!\w|[.,:]\d)" if text[-1].isalnum() else "") for text in fields]
    return re.compile("|".join([*whole, _WORD]), re.IGNORECASE)


def trim(pieces: list[Piece]) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """What precedes the paragraph's text, the text, and what follows it. The first and last stay where they are."""
    start = next((position for position, piece in enumerate(pieces) if piece.text.strip()), None)
    if start is None:
        return pieces, [], []
    end = next(position for position in range(len(pieces), 0, -1) if pieces[position - 1].text.strip())
    while end < len(pieces) and not pieces[end].text and pieces[end].mark not in BOUNDARIES:
        end += 1
    return pieces[:start], pieces[start:end], pieces[end:]


def into_words(pieces: list[Piece], pattern: re.Pattern[str]) -> list[Word]:
    positions = [position for position, piece in enumerate(pieces) if piece.text]
    words: list[Word] = []
    end = 0
    for match in pattern.finditer(text_of(pieces)):
        start, stop = positions[match.start()], positions[match.end() - 1] + 1
        word = Word(match.group(), pieces[start:stop])
        for piece in pieces[end:start]:
            if piece.text:
                word.gap.append(piece)
            elif word.gap or word.before or piece.mark is Mark.START:
                word.before.append(piece)
            else:
                words[-1].after.append(piece)
        words.append(word)
        end = stop
    if words:
        words[-1].after += pieces[end:]
    return words


def sentences(words: list[Word]) -> list[range]:
    """Roughly: it only decides how far formatting reaches."""
    ends = [position + 1 for position, word in enumerate(words[:-1]) if word.text in ".?!" and words[position + 1].gap]
    return [range(start, stop) for start, stop in pairwise([0, *ends, len(words)]) if stop > start]
