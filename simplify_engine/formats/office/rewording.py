"""Giving a paragraph new text, in which formatting, links, fields and marks stay with their words."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from simplify_engine.formats.office.mending import mend
from simplify_engine.formats.office.pairing import Pairing, unpaired
from simplify_engine.formats.office.pieces import (
    SOFT_HYPHEN,
    Mark,
    Piece,
    Role,
    Wrappers,
    characters,
    structure,
    text_of,
    texts_within,
)
from simplify_engine.formats.office.words import Word, into_words, sentences, trim, word_pattern

_FEW_WORDS = 3
_SHORT_WORD = 3


def reword(pieces: list[Piece], text: str, fields: Mapping[str, Wrappers], usual: Wrappers = ()) -> list[Piece]:
    """The pieces for the new text, among them the old ones wherever a word stays.

    `fields` are the merge fields that the text may repeat or take from another paragraph, by what they show.
    `usual` is the formatting for a paragraph that has no text yet.
    """
    head, middle, tail = trim(pieces)
    pattern = word_pattern([*texts_within(middle, Role.FIELD).values(), *fields])
    old, new = into_words(middle, pattern), into_words(characters(text, ()), pattern)
    rewording = _Rewording(old, new, usual_wrappers(middle) or usual, fields)
    return mend(pieces, [*head, *rewording.pieces(), *tail])


def retype(pieces: list[Piece], text: str) -> list[Piece] | None:
    """What `reword` gives for a paragraph that is only letters of one look, but without keeping any. Otherwise None.

    Most paragraphs are so, and pairing their words takes most of the time.
    """
    head, middle, tail = trim(pieces)
    if not middle or structure(wrappers := middle[0].wrappers) or SOFT_HYPHEN in text or text != text.strip():
        return None
    if any(piece.wrappers != wrappers or piece.element is not None or piece.mark for piece in middle):
        return None
    return [*head, *characters(text, wrappers), *tail] if all(piece.text for piece in (*head, *tail)) else None


def usual_wrappers(pieces: list[Piece]) -> Wrappers:
    """Those of the paragraph's ordinary words."""
    counts = Counter(piece.wrappers for piece in pieces if piece.text.strip())
    usual = max(
        counts, key=lambda wrappers: (_is_plain(wrappers), not structure(wrappers), counts[wrappers]), default=()
    )
    return _without_fields(usual)


class _Rewording:
    def __init__(self, old: list[Word], new: list[Word], usual: Wrappers, fields: Mapping[str, Wrappers]) -> None:
        self._old, self._new, self._usual, self._fields = old, new, usual, fields
        self._distinctive = [self._is_distinctive(position) for position in range(len(old))]
        self._pairing = Pairing(
            [word.text.lower() for word in old], [word.text.lower() for word in new], self._distinctive
        )
        self._heirs = dict(self._pairing.target)
        """For an old word, the new one that takes its marks."""
        self._wrappers: dict[int, Wrappers] = {}
        for gone, added in self._pairing.replacements():
            self._replace(gone, added)

    def pieces(self) -> list[Piece]:
        self._keep_paired()
        self._format_added()
        self._format_sentences()
        orphans = self._hand_over_marks()
        self._space()
        return orphans + [piece for word in self._new for piece in (*word.gap, *word.before, *word.pieces, *word.after)]

    def _is_distinctive(self, position: int) -> bool:
        word = self._old[position]
        if len(word.text) > _SHORT_WORD or word.text[0].isdigit():
            return True
        neighbours = self._old[max(position - 1, 0) : position + 2]
        return not _is_plain(word.wrappers) and sum(each.wrappers == word.wrappers for each in neighbours) == 1

    def _replace(self, gone: range, added: range) -> None:
        """New words look like those they replace. Where those differ and are many, only a link can be placed."""
        self._heirs.update(zip(gone, _in_proportion(self._old, gone, self._new, added), strict=True))
        looks = {self._old[each].wrappers for each in gone if self._old[each].text[0].isalnum()}
        comparable = len(added) <= len(gone) + _FEW_WORDS
        is_clear = comparable and (len(looks) == 1 or len(gone) <= _FEW_WORDS)
        any_distinctive = any(self._distinctive[gone.start : gone.stop])
        for position, model in zip(added, _in_proportion(self._new, added, self._old, gone), strict=True):
            wrappers = _without_fields(self._old[model].wrappers)
            if (is_clear and any_distinctive) or (comparable and structure(wrappers)):
                self._wrappers[position] = wrappers
        for model, position in ((gone[0], added[0]), (gone[-1], added[-1])):
            # "zes weken" and "6 weken" are the same deadline.
            if self._new[position].text[0].isdigit() and self._old[model].text[0].isalnum():
                self._wrappers[position] = _without_fields(self._old[model].wrappers)
        for position in gone:
            if structure(wrappers := _without_fields(self._old[position].wrappers)):
                self._wrappers[self._heirs[position]] = wrappers

    def _keep_paired(self) -> None:
        for position, source in self._pairing.source.items():
            word, old = self._new[position], self._old[source]
            letters = [piece for piece in old.pieces if piece.text]
            if word.text == old.text:
                word.pieces = old.pieces
            elif len(word.text) == len(letters):
                word.pieces = [Piece(new, letter.wrappers) for new, letter in zip(word.text, letters, strict=True)]
            else:
                word.pieces = characters(word.text, old.wrappers)

    def _format_added(self) -> None:
        for row in unpaired(len(self._new), self._pairing.source):
            around = self._between(row.start - 1, row.stop)
            for position in row:
                word = self._new[position]
                if field := self._fields.get(word.text):
                    # A wrapper of its own, or two of these fields in a row would become one.
                    wrappers = tuple(each if each.is_formatting else replace(each) for each in field)
                else:
                    wrappers = self._wrappers.get(position, around)
                word.pieces = characters(word.text, wrappers)

    def _format_sentences(self) -> None:
        """A sentence that was bold as a whole stays so, and its bold full stop does not end another."""
        whole: dict[int, Wrappers] = {}
        for sentence in sentences(self._old):
            looks = {self._old[position].wrappers for position in sentence}
            if len(looks) == 1 and not _is_plain(look := looks.pop()) and not structure(look):
                whole |= dict.fromkeys(sentence, look)
        source = self._pairing.source
        for sentence in sentences(self._new) if whole else ():
            kept = [each for each in sentence if each in source and self._new[each].text[0].isalnum()]
            origins = {whole.get(source[each]) for each in kept}
            if len(origins) == 1 and (origin := origins.pop()) is not None:
                for position in sentence:
                    self._format(self._new[position], origin)
            elif len(sentence) > 1 and source.get(sentence[-1]) in whole and sentence[-1] not in kept:
                before = self._new[sentence[-2]].wrappers
                self._format(self._new[sentence[-1]], self._usual if structure(before) else before)

    @staticmethod
    def _format(word: Word, wrappers: Wrappers) -> None:
        if word.wrappers != wrappers and not structure(word.wrappers):
            word.pieces = characters(word.text, wrappers)

    def _between(self, left: int, right: int) -> Wrappers:
        """The formatting for what is put between these two words: theirs if they agree, otherwise plain."""
        ends = ((left, -1), (right, 0))
        sides = [self._new[word].pieces[end].wrappers for word, end in ends if 0 <= word < len(self._new)]
        if len(sides) == 2 and _without_fields(sides[0]) == _without_fields(sides[1]):
            return _without_fields(sides[0])
        return next(filter(_is_plain, sides), self._usual)

    def _hand_over_marks(self) -> list[Piece]:
        """Marks go where their word goes, or else after the word before it. Returns those that precede every word."""
        orphans: list[Piece] = []
        last = orphans
        for position, old in enumerate(self._old):
            if position not in self._heirs:
                last += _lasting(old.marks)
                continue
            heir = self._new[self._heirs[position]]
            last = heir.after
            heir.before += _lasting(old.before)
            if heir.pieces is not old.pieces:
                last += _lasting([piece for piece in old.pieces if not piece.text])
            last += _lasting(old.after)
        return orphans

    def _space(self) -> None:
        source, used = self._pairing.source, set()
        for position, word in enumerate(self._new):
            if not word.gap:
                continue
            spaces, wrappers = text_of(word.gap), self._between(position - 1, position)
            own, following = source.get(position), source.get(position - 1, len(self._old)) + 1
            word.gap = characters(spaces, wrappers)
            for candidate in (own, following):
                if candidate is None or candidate >= len(self._old) or candidate in used:
                    continue
                gap = self._old[candidate].gap
                if text_of(gap) == spaces and (own == following or gap[0].wrappers == wrappers):
                    word.gap = gap
                    used.add(candidate)
                    break


def _in_proportion(words: list[Word], row: range, others: list[Word], other_row: range) -> list[int]:
    """For each word in the row, the word that stands about as far into the other row."""
    ends = list(accumulate(len(words[each].text) for each in row))
    other_ends = list(accumulate(len(others[each].text) for each in other_row))
    middles = (end - len(words[each].text) / 2 for each, end in zip(row, ends, strict=True))
    return [other_row[bisect_left(other_ends, middle * other_ends[-1] / ends[-1])] for middle in middles]


def _lasting(marks: list[Piece]) -> list[Piece]:
    return [piece for piece in marks if piece.mark is not Mark.HYPHEN]


def _is_plain(wrappers: Wrappers) -> bool:
    return all(wrapper.role is Role.PLAIN for wrapper in wrappers)


def _without_fields(wrappers: Wrappers) -> Wrappers:
    return tuple(wrapper for wrapper in wrappers if wrapper.role is not Role.FIELD)
