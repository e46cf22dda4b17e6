"""What a house's glossary means for the meaning check: a word to leave alone must stay, and its own swaps are fine."""

from collections.abc import Iterator

from simplify_engine.checks import meaning
from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.meaning import drift
from simplify_engine.glossary import Glossary, Mention, notation
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import Term
from simplify_engine.text.parsing import parse
from simplify_engine.text.spans import Span, replace_spans


def reconsidered(pair: Pair, findings: list[Finding], glossary: Glossary) -> list[Finding]:
    """The other checks' findings, without those that only a preferred word caused, and with the terms that are lost."""
    if not glossary or pair.source == pair.draft or not pair.draft.strip() or len(pair.source) > meaning.MAX_CHARACTERS:
        return findings
    mentions = glossary.mentions(parse(pair.source, pair.lang))
    gone = [mention for mention in mentions if not glossary.stands_in(mention.term.word, pair.draft)]
    return [*_lost(pair, gone, glossary), *_apart_from_swaps(pair, findings, mentions)]


def _lost(pair: Pair, gone: list[Mention], glossary: Glossary) -> Iterator[Finding]:
    places: dict[Term, list[Span]] = {}
    for mention in gone:
        places.setdefault(mention.term, []).append(mention.match.span)
    for term, spans in places.items():
        has_moved = any(
            glossary.stands_in(term.word, other.draft) and not glossary.stands_in(term.word, other.source)
            for other in pair.neighbours
        )
        if not term.preferred and not has_moved:
            message = _("'{word}' is gone. The glossary says that it must stay.").format(word=spans[0].of(pair.source))
            yield Finding("meaning", "glossary", Severity.WARNING, message, tuple(spans))


def _apart_from_swaps(pair: Pair, findings: list[Finding], mentions: list[Mention]) -> list[Finding]:
    """A warning stays if it also holds against the source in the house's words. An error always stays."""
    warned = {finding.kind for finding in findings if finding.check == "meaning"}
    if not warned or len(pair.draft) > meaning.MAX_CHARACTERS or not (swaps := list(_swaps(pair, mentions))):
        return findings
    reworded = [Pair(replace_spans(pair.source, swaps), pair.draft, pair.lang)]
    again = [*meaning.check(reworded)[0], *(drift.check(reworded)[0] if "drift" in warned else ())]
    standing = {finding.kind for finding in again}
    return [finding for finding in findings if finding.check != "meaning" or finding.kind in standing]


def _swaps(pair: Pair, mentions: list[Mention]) -> Iterator[tuple[Span, str]]:
    """Each term that made way for its preferred word, with that word as the draft spells it."""
    source, draft = (parse(text, pair.lang) for text in (pair.source, pair.draft))
    for term in dict.fromkeys(mention.term for mention in mentions if mention.term.preferred):
        own = [mention for mention in mentions if mention.term == term]
        left = Glossary([term]).mentions(draft)
        preferred = Glossary([Term(option.words) for option in notation.options(term.preferred)])
        new = preferred.mentions(draft)[len(preferred.mentions(source)) :]
        for old, made in zip(own[: len(own) - len(left)], new, strict=False):
            yield old.spans[0], " ".join(word.text for word in made.match.words)
            yield from ((span, "") for span in old.spans[1:])
