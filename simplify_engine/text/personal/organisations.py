"""Private organisations, such as an employer, a landlord or a school. Government bodies are no secret."""

import re
from collections.abc import Iterator

from simplify_engine.text.personal.cues import cue
from simplify_engine.text.personal.datum import Personal, PersonalKind
from simplify_engine.text.personal.vocabulary import Usage, Vocabulary
from simplify_engine.text.phrases import opens_sentence
from simplify_engine.text.spans import Span

_PATTERNS = (
    r"(?P<it><firm>)(?![\w-])",
    r"(?P<it><proper>,? <legal form>)",
    r"(?P<it>(?=<upper>)<trade> (?:'t )?<proper>)",
    r"(?P<it><proper> (?=<upper>)<trade>)(?!\w)",
    r"(?:<trade>|<business>),? ['\"“]?(?P<it>(?:'t )?<proper>)",
    r"<employment>(?: \S+){0,4} (?:bij|van|voor) (?:de |het )?(?P<it><proper>)",
)


def find_organisations(text: str, vocabulary: Vocabulary) -> Iterator[Personal]:
    for pattern in _PATTERNS:
        for match in cue(rf"(?<!\w){pattern}").finditer(text):
            start, end = match.span("it")
            first, _space, rest = match["it"].partition(" ")
            if rest and opens_sentence(text, start) and _only_opens_the_sentence(first, vocabulary):
                start += len(first) + 1
            name = text[start:end]
            if not (_is_public(name, vocabulary) or vocabulary.is_everyday(name) or cue("<office> ").match(name)):
                yield Personal(PersonalKind.ORGANISATION, Span(start, end))


def _only_opens_the_sentence(word: str, vocabulary: Vocabulary) -> bool:
    return bool(cue("<business>").fullmatch(word)) or (
        vocabulary.is_everyday(word) and vocabulary.usage(word) is Usage.ORDINARY and word not in ("De", "Het")
    )


def _is_public(name: str, vocabulary: Vocabulary) -> bool:
    words = re.split(r"[ -]", name)
    return all(vocabulary.is_public(word) or cue("<trade>|<article>|[a-z]+").fullmatch(word) for word in words)
