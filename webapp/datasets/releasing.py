"""Freezing a dataset, with the datasheet that tells its users how it came about."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from django.template.loader import render_to_string

from simplify_engine.corpus.export import Record, files_of, split, zipped
from webapp.accounts.models import User
from webapp.audit.models import Action
from webapp.audit.trail import record
from webapp.datasets.exporting import records_of
from webapp.datasets.locking import one_at_a_time
from webapp.datasets.models import Origin, PairQuerySet, Release, ReleaseFile
from webapp.datasets.tagging import LABELS


@dataclass
class Proposal:
    """A release as it would be if it were frozen now."""

    pairs: PairQuerySet
    name: str
    description: str
    licence: str
    form: str
    filters: list[tuple[str, str]]

    @cached_property
    def _chosen(self) -> list[Record]:
        return records_of(self.pairs)

    @cached_property
    def splits(self) -> dict[str, list[Record]]:
        return {name: records for name, records in split(self._chosen).items() if records}

    @cached_property
    def records(self) -> list[Record]:
        return [each for records in self.splits.values() for each in records]

    @cached_property
    def datasheet(self) -> str:
        records = self.records
        drafts = Counter((each.engine, each.edited) for each in records if each.engine)
        tag = re.compile("|".join(map(re.escape, LABELS)))
        context = {
            "release": self,
            "splits": [(name, len({each.document for each in own}), len(own)) for name, own in self.splits.items()],
            "overlapping": len(self._chosen) - len(records),
            "origins": [(Origin(name), count) for name, count in Counter(each.origin for each in records).items()],
            "engines": [
                (name, drafts[name, False], drafts[name, True]) for name in sorted({name for name, _ in drafts})
            ],
            "drafts": drafts.total(),
            "in_bulk": sum(each.in_bulk for each in records),
            "unchanged": sum(each.source == each.simple for each in records),
            "not_reusable": self._count_among(self.pairs.filter(reusable=False)),
            "unreviewed": self._count_among(self.pairs.unreviewed()),
            "tags": sorted(
                Counter(found for each in records for found in tag.findall(each.source + each.simple)).items()
            ),
        }
        return render_to_string("datasets/datasheet.txt", context)

    def _count_among(self, pairs: PairQuerySet) -> int:
        return len({each.id for each in self.records}.intersection(pairs.values_list("pk", flat=True)))


def freeze(proposal: Proposal, user: User) -> Release:
    """It always holds JSON Lines, the one format that says of each pair where it came from."""
    files = {"README.md": render_to_string("datasets/readme.txt", {"release": proposal}).encode()}
    for form in dict.fromkeys(["jsonl", proposal.form]):
        files |= files_of(proposal.splits, form)
    data = zipped(files)
    documents = {each.document for each in proposal.records}
    with one_at_a_time():
        release = Release.objects.create(
            name=proposal.name,
            pairs=len(proposal.records),
            datasheet=proposal.datasheet,
            sha256=hashlib.sha256(data).hexdigest(),
            created_by=user,
        )
        ReleaseFile.objects.create(release=release, data=data)
        link = Release.documents.through
        link.objects.bulk_create(link(release_id=release.pk, document_id=document) for document in documents)
        record(user, Action.ADD, release, count=release.pairs)
    return release
