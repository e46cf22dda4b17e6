"""Finding personal data: the one finder behind masking and anonymising."""

from collections.abc import Collection, Sequence

from simplify_engine.formats.blocks import Block
from simplify_engine.text.facts import find_facts
from simplify_engine.text.names import find_names
from simplify_engine.text.parsing import Lang, parse_all
from simplify_engine.text.personal.datum import Personal, PersonalKind

__all__ = ["Personal", "PersonalKind", "find_personal", "private_details"]


def find_personal(texts: Sequence[str], lang: Lang = "nl", private: Collection[str] = ()) -> list[list[Personal]]:
    """For each text of one letter its personal data, in text order and without overlap."""
    kinds = {kind.value: kind for kind in PersonalKind if kind != "number"} | {"case_number": PersonalKind.NUMBER}
    result = []
    for doc in parse_all(texts, lang):
        found = [Personal(kinds[fact.kind], fact.span) for fact in find_facts(doc.text, lang) if fact.kind in kinds]
        names = [name.span for name in find_names(doc) if not any(name.span.overlaps(each.span) for each in found)]
        result.append(sorted([*found, *(Personal(PersonalKind.NAME, span) for span in names)], key=lambda p: p.span))
    return result


def private_details(blocks: Sequence[Block], lang: Lang = "nl") -> list[str]:
    """The personal data of a whole letter, to pass as `private` with any part of it."""
    texts = [block.text for block in blocks]
    return [each.span.of(text) for text, found in zip(texts, find_personal(texts, lang), strict=True) for each in found]
