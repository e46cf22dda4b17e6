"""Where text still is after the site has deleted it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from django.db import transaction
from django.db.models import Max, QuerySet

from simplify_engine.engines.pivot.profiles import domain_profile, domains
from simplify_engine.models.provenance import TrainingFile, read_provenance
from simplify_engine.models.store import model_dir
from webapp.accounts.models import User
from webapp.audit.models import Action, Event, Part
from webapp.audit.trail import record_each
from webapp.backups.models import Backup
from webapp.datasets.models import Document, Export, PastLetter, Release, Table, VerifiedPair
from webapp.letters.models import Letter


@dataclass(frozen=True)
class TrainedModel:
    domain: str
    folder: Path
    files: list[TrainingFile] | None
    """None if it does not say what it was trained on."""

    def has_any(self, digests: set[str]) -> bool:
        return any(file.sha256 in digests for file in self.files or ())

    def has_others(self, digests: set[str]) -> bool:
        """Such as an export that was saved again from Excel. A model from Hugging Face has none of this site's."""
        if self.files is None:
            return not self.folder.is_relative_to(model_dir().resolve())
        return any(file.dutch_pairs and file.sha256 not in digests for file in self.files)


@dataclass(frozen=True)
class Copies:
    releases: QuerySet[Release]
    ever_exported: QuerySet[Export]
    """Also those that have been destroyed, since a model that was trained on one still holds it."""
    backups: QuerySet[Backup]

    @classmethod
    def of(cls, documents: QuerySet[Document], since: datetime | None) -> "Copies":
        """Ask before deleting. `since` is when the first of them came to the site."""
        return cls(
            Release.objects.filter(pk__in=documents.values("releases")).defer("datasheet"),
            Export.objects.filter(pk__in=documents.values("exports")).select_related("created_by"),
            Backup.objects.filter(started_at__gte=since) if since else Backup.objects.none(),
        )

    @classmethod
    def of_all_deleted(cls) -> "Copies":
        kinds = [model._meta.label_lower for model in (Letter, PastLetter, Table, VerifiedPair)]
        latest = Event.objects.filter(action=Action.DELETE, kind__in=kinds).aggregate(at=Max("at"))["at"]
        return cls(
            Release.objects.filter(holds_deleted=True).defer("datasheet"),
            Export.objects.filter(holds_deleted=True).select_related("created_by"),
            Backup.objects.filter(started_at__lte=latest) if latest else Backup.objects.none(),
        )

    @cached_property
    def exports(self) -> list[Export]:
        return [export for export in self.ever_exported if not export.destroyed]

    @property
    def any(self) -> bool:
        return bool(self.releases or self.exports or self.models or self.doubtful_models or self.backups)

    @cached_property
    def models(self) -> list[TrainedModel]:
        """The installed ones that were trained on one of the exports."""
        digests = {digest for export in self.ever_exported for digest in export.digests}
        return [model for model in self._installed if model.has_any(digests)]

    @cached_property
    def doubtful_models(self) -> list[TrainedModel]:
        """The installed ones that were trained on pairs of which the site has no record."""
        known = {digest for digests in Export.objects.values_list("digests", flat=True) for digest in digests}
        return [model for model in self._installed if model.has_others(known) and model not in self.models]

    @cached_property
    def _installed(self) -> list[TrainedModel]:
        profiles = {domain: profile for domain in domains() if (profile := domain_profile(domain))}
        return [
            TrainedModel(domain, folder, read_provenance(folder))
            for domain, profile in profiles.items()
            for folder in sorted({Path(stage.model) for stage in profile.stages.values()})
        ]


@transaction.atomic
def note_destroyed(exports: QuerySet[Export], backups: QuerySet[Backup], admin: User) -> int:
    """On her word, since the site cannot see the files. Returns how many she took off the list."""
    exports = exports.filter(destroyed=False)
    record_each(admin, Action.DELETE, [*exports, *backups], Part.DESTROYED)
    return exports.update(destroyed=True) + backups.delete()[0]
