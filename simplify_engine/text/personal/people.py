"""Names, also those that a parser misses. In doubt a word is a name: hiding one too many costs little."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from simplify_engine.text.names import NameKind, find_names
from simplify_engine.text.personal.cues import cue, follows
from simplify_engine.text.personal.datum import Personal, PersonalKind
from simplify_engine.text.personal.vocabulary import Usage, Vocabulary
from simplify_engine.text.phrases import blanked, opens_sentence
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc

_SHORT = 12
"""Letters. An ordinary word that is also a name is shorter: Schoenmaker, but not Belanghebbende."""
_NEAR = 80
"""Characters."""
_INTRODUCTION = r"(?:<title>|<relation>[,:]?) <name front>"


class People:
    def __init__(self, doc: Doc, text: str, vocabulary: Vocabulary) -> None:
        """`text` is the document's, with the facts blanked."""
        names = find_names(doc)
        # A law of one word is not taken on trust: Gebrehiwet is a surname.
        self._text = blanked(
            text, (name.span for name in names if name.kind is NameKind.LAW and " " in name.span.of(text))
        )
        self._tagged = {position: name.kind for name in names for position in range(*name.span)}
        self._verbs = {token.idx for token in doc if token.pos_ in ("VERB", "AUX")}
        self._adjectives = {token.idx for token in doc if token.pos_ == "ADJ"}
        self._vocabulary = vocabulary

    def find(self) -> Iterator[Personal]:
        end = 0
        for match in cue(r"(?<!\w)<word>(?!\w)").finditer(self._text):
            word = Span(match.start(), match.end() - 2 * match.group().endswith("'s"))
            if word.start >= end and self._is_name(word):
                kind, end = self._kind(word), self._end_of_name(word)
                # A street without a street's ending looks like a name, until its house number follows.
                if not self._follows(_INTRODUCTION, word) and (house := cue(" <house>").match(self._text, end)):
                    kind, end = PersonalKind.ADDRESS, house.end()
                yield Personal(kind, Span(self._start_of_name(word), end))

    def _is_name(self, span: Span) -> bool:
        word = span.of(self._text)
        if len(word) < 2 or cue("<no name>").fullmatch(word):
            return False
        usage = self._vocabulary.usage(word)
        if word.islower() or self._is_among_capitals(span):
            return self._is_name_in_any_case(span, usage)
        if self._follows("<title> <name front>", span):
            return True
        if self._follows("<own initials>", span) and (self._is_tagged(span) or usage is not Usage.ORDINARY):
            return True
        if self._vocabulary.is_public(word):
            return False
        if word.isupper() and self._vocabulary.is_acronym(word):
            return self._follows("<before a firm> ", span)
        if self._follows("<office> (?:<capitalised>,? (?:en |& )?)?", span):
            return usage is Usage.NAME
        if cue("<relation>").fullmatch(word) and opens_sentence(self._text, span.start) and usage is not Usage.NAME:
            return False
        if usage in (Usage.NAME, Usage.UNKNOWN):
            return True
        if self._follows(_INTRODUCTION, span):
            return (len(word) < _SHORT or self._is_tagged(span)) and not cue("<relation>|<trade>").fullmatch(word)
        return self._is_name_here(span, usage)

    def _is_name_here(self, span: Span, usage: Usage) -> bool:
        """For a word with a capital that is not always a name, and that nothing introduces."""
        word = span.of(self._text)
        if opens_sentence(self._text, span.start) or self._text[span.start - 1] == "\n":
            acts = span.end + 1 in self._verbs
            if usage is Usage.PROPER:
                return acts and not self._vocabulary.is_everyday(word)
            if usage is Usage.BOTH:
                goes_on = cue(r" <particles>?<upper>| en <upper>|, <upper>|$").match(self._text, span.end)
                return self._is_tagged(span) or acts or bool(goes_on) or not self._vocabulary.is_mostly_lower_case(word)
            return self._is_tagged(span) and acts and len(word) < _SHORT and not self._vocabulary.is_everyday(word)
        if usage is Usage.BOTH:
            return True
        if self._follows("<particle with a capital>", span):
            return True
        if self._follows("bij ", span) and not self._is_place(span):
            return True
        if self._is_someones_place(span):
            return True
        if usage is Usage.PROPER:
            is_treated_as_person = self._is_tagged(span) or self._follows("<before a person> ", span)
            is_treated_as_person |= self._follows("<before a firm> ", span) and not self._is_place(span)
            return is_treated_as_person and not self._vocabulary.is_everyday(word)
        if self._vocabulary.is_everyday(word) or word.isupper() or self._follows("(?=[a-z])<article> |['\"“(]", span):
            return False
        return self._is_tagged(span) or 2 < len(word) < _SHORT

    def _is_someones_place(self, span: Span) -> bool:
        """Where someone lives, moves, works or comes from. Any other town is no secret."""
        word = span.of(self._text)
        if not self._follows("(?:in|te|op|uit|naar|van) ", span) or cue("<home country>").fullmatch(word):
            return False
        if not (self._vocabulary.is_place(word) or self._tagged.get(span.start) is NameKind.PLACE):
            return False
        return self._follows("(?<=[a-z] )(?!<public> )<capitalised> (?:in|te|uit) ", span) or bool(
            cue(r"(?<!\w)<residing>(?!\w)").search(self._text, max(0, span.start - _NEAR), span.end + _NEAR)
        )

    def _is_name_in_any_case(self, span: Span, usage: Usage) -> bool:
        """For a word in lower case or among capitals, whose spelling says nothing."""
        word = span.of(self._text)
        if word.isupper() and self._follows("<initials in capitals>", span):
            return True
        if usage is Usage.ORDINARY or self._vocabulary.is_public(word):
            return self._follows("<title> (?i:<initials>)<particles>?", span)
        if usage is Usage.NAME and len(word) > 3:
            return True
        if usage is Usage.UNKNOWN and word.isupper() and not self._vocabulary.is_acronym(word):
            return True
        if span.start in self._verbs and self._vocabulary.is_mostly_lower_case(word):
            return False
        return self._follows(rf"{_INTRODUCTION}|(?<!\.)[a-z]\. <particles>?", span)

    def _start_of_name(self, word: Span) -> int:
        """A "van" in lower case belongs to the name only after a title or initials: not in "een brief van Bos"."""
        front = follows("(?:<title> )+(?P<it><name front>)", self._text, word.start) or follows(
            "(?P<it><front without title>)", self._text, word.start
        )
        start = front.start("it") if front else word.start
        earlier = follows(
            r"(?<=[a-z,\0] )(?!(?:<no name>|<relation>|<public>|<office>) )<capitalised> ", self._text, start
        )
        if earlier:
            return earlier.start()
        # A capital says nothing at the start of a sentence, so there the parser decides: "Eigen Haard is akkoord".
        opening = follows("(?!(?:<no name>|<relation>|<public>|<office>) )<capitalised> ", self._text, start)
        return opening.start() if opening and opening.start() in self._adjectives else start

    def _end_of_name(self, first: Span) -> int:
        end = first.end
        while part := cue(r"(?: ?- ?| )(?P<link><particles>?)(?:<initials>)?(?P<word><word>)(?!\w)").match(
            self._text, end
        ):
            if not self._continues(first, part):
                break
            end = part.end() - 2 * part["word"].endswith("'s")
        return end

    def _continues(self, first: Span, part: re.Match[str]) -> bool:
        word = part["word"]
        if cue("<no name>").fullmatch(word) or part["link"] == "te ":
            return False
        usage = self._vocabulary.usage(word)
        if word.islower():
            return first.of(self._text).islower() and usage not in (Usage.ORDINARY, Usage.PROPER)
        if self._is_among_capitals(first):
            return usage not in (Usage.ORDINARY, Usage.PROPER)
        # In "Bos van Burgerzaken" the "van" brings in the employer.
        is_employer = self._vocabulary.is_public(word) or (usage is Usage.ORDINARY and len(word) >= _SHORT)
        return not (part["link"].startswith("van ") and is_employer)

    def _kind(self, word: Span) -> PersonalKind:
        tagged = self._tagged.get(word.start)
        if self._vocabulary.usage(word.of(self._text)) is Usage.NAME or self._follows(_INTRODUCTION, word):
            return PersonalKind.NAME
        is_place = tagged is NameKind.PLACE and self._follows("(?:in|te|uit|naar) (?:de |het )?", word)
        if is_place or self._is_someones_place(word):
            return PersonalKind.PLACE
        return PersonalKind.ORGANISATION if tagged is NameKind.ORGANISATION else PersonalKind.NAME

    def _follows(self, pattern: str, word: Span) -> bool:
        return bool(follows(pattern, self._text, word.start))

    def _is_tagged(self, word: Span) -> bool:
        return self._tagged.get(word.start) is NameKind.PERSON

    def _is_place(self, word: Span) -> bool:
        """The vectors alone take many a landlord for a town."""
        return self._tagged.get(word.start) is NameKind.PLACE and self._vocabulary.is_place(word.of(self._text))

    def _is_among_capitals(self, word: Span) -> bool:
        return self._text[max(0, word.start - 12) : word.end + 12].isupper()
