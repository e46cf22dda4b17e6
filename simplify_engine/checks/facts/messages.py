"""What the facts check tells the editor."""

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.i18n import gettext as _
from simplify_engine.text.facts import Fact, FactKind


def _described(fact: Fact, text: str) -> str:
    names = {
        FactKind.AMOUNT: _("The amount"),
        FactKind.PERCENTAGE: _("The percentage"),
        FactKind.DURATION: _("The length of time"),
        FactKind.MEASURE: _("The quantity"),
        FactKind.DATE: _("The date"),
        FactKind.WEEKDAY: _("The day"),
        FactKind.TIME: _("The time"),
        FactKind.PHONE: _("The phone number"),
        FactKind.IBAN: _("The account number"),
        FactKind.CITIZEN_NUMBER: _("The citizen service number"),
        FactKind.POSTCODE: _("The postcode"),
        FactKind.STREET: _("The street"),
        FactKind.ADDRESS: _("The address"),
        FactKind.URL: _("The link"),
        FactKind.EMAIL: _("The e-mail address"),
        FactKind.CASE_NUMBER: _("The reference"),
        FactKind.PLATE: _("The licence plate"),
        FactKind.ARTICLE: _("The legal reference"),
        FactKind.PLACEHOLDER: _("The field"),
        FactKind.NUMBER: _("The number"),
    }
    return f"{names.get(fact.kind, '')} ‘{fact.span.of(text)}’".lstrip()


def lost(pair: Pair, fact: Fact) -> Finding:
    message = _("{fact} is missing from the new text.").format(fact=_described(fact, pair.source))
    return Finding("facts", "lost", Severity.ERROR, message, (fact.span,))


def invented(pair: Pair, fact: Fact) -> Finding:
    message = _("{fact} is not in the original.").format(fact=_described(fact, pair.draft))
    return Finding("facts", "invented", Severity.ERROR, message, (), (fact.span,))


def changed(pair: Pair, old: Fact, new: Fact) -> Finding:
    message = _("{fact} has become '{new}'.").format(fact=_described(old, pair.source), new=new.span.of(pair.draft))
    return Finding("facts", "changed", Severity.ERROR, message, (old.span,), (new.span,))


def swapped(pair: Pair, old: tuple[Fact, Fact], new: tuple[Fact, Fact]) -> Finding:
    first, second = (fact.span.of(pair.source) for fact in old)
    message = _("'{first}' and '{second}' have been swapped.").format(first=first, second=second)
    source_spans, draft_spans = (tuple(sorted(fact.span for fact in facts)) for facts in (old, new))
    return Finding("facts", "swapped", Severity.ERROR, message, source_spans, draft_spans)


def moved_out(pair: Pair, fact: Fact, neighbour: int) -> Finding:
    message = _("{fact} is now in another sentence.").format(fact=_described(fact, pair.source))
    return Finding("facts", "moved", Severity.ADVICE, message, (fact.span,), (), neighbour)


def moved_in(pair: Pair, fact: Fact, neighbour: int) -> Finding:
    message = _("{fact} comes from another sentence.").format(fact=_described(fact, pair.draft))
    return Finding("facts", "moved", Severity.ADVICE, message, (), (fact.span,), neighbour)
