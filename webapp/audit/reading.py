"""Putting events into words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.apps import apps
from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from webapp.audit.models import Action, Event, Part, Via

KINDS = {
    "letters.letter": (_("Letter"), _("Letters"), "title"),
    "datasets.pastletter": (_("Past letter"), _("Past letters"), "title"),
    "datasets.table": (_("Imported table"), _("Imported tables"), "file_name"),
    "datasets.document": (_("Deleted letter"), _("Letters"), None),
    "datasets.verifiedpair": (_("Verified pair"), _("Verified pairs"), None),
    "datasets.release": (_("Release"), _("Releases"), "name"),
    "datasets.export": (_("Export of pairs"), _("Exports"), None),
    "glossary.entry": (_("Word in the glossary"), _("Glossary"), "word"),
    "accounts.user": (_("User"), _("Users"), "username"),
    "accounts.team": (_("Team"), _("Teams"), "name"),
    "api.token": (_("API token"), _("API tokens"), None),
    "backups.backup": (_("Backup"), _("Backups"), None),
    "engines.languagemodel": (_("Language model"), _("Language model"), None),
    "retention.policy": (_("Retention period"), _("Retention period"), None),
    "audit.event": (_("Audit trail"), _("Audit trail"), None),
}
"""What one and several are called, and the field that names one for as long as it exists."""


@dataclass(frozen=True)
class Line:
    event: Event
    name: str | None
    """Its subject's. None if that is gone, and empty if it has none."""

    @property
    def kind(self) -> str:
        one, several, _field = KINDS.get(self.event.kind, (self.event.kind, self.event.kind, None))
        return str(several if self.event.number is None else one)

    @property
    def action(self) -> str:
        return str(Action(self.event.action).label)

    @property
    def part(self) -> str:
        return str(Part(self.event.part).label)

    @property
    def via(self) -> str:
        return str(Via(self.event.via).label)


def lines_of(events: Sequence[Event]) -> list[Line]:
    numbers = defaultdict(set)
    for event in events:
        if event.number is not None:
            numbers[event.kind].add(event.number)
    names = {(kind, pk): name for kind, pks in numbers.items() for pk, name in _names(kind, pks).items()}
    return [Line(event, "" if event.number is None else names.get((event.kind, event.number))) for event in events]


def _names(kind: str, pks: set[int]) -> dict[int, str]:
    if kind not in KINDS or not (field := KINDS[kind][2]):
        return dict.fromkeys(pks, "")
    model: type[Model] = apps.get_model(kind)
    return dict(model._default_manager.filter(pk__in=pks).values_list("pk", field))
