"""Taking in letters. A file is stored as it is, and read by the worker."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from django.db import OperationalError, transaction
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from simplify_engine.formats.archive import Refused, unpack
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import screen
from webapp.accounts.models import Team, User
from webapp.jobs.models import Priority, Task
from webapp.jobs.queue import enqueue, hurry
from webapp.letters.models import Letter, Original
from webapp.outages import outage_of
from webapp.pacing import paced

SAMPLE = Path(__file__).with_name("sample.txt")
A_FEW = 5
"""More letters at once are a bulk upload."""


@dataclass
class Intake:
    letters: list[Letter] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)


def take_in(files: Iterable[File], team: Team, user: User, in_bulk: bool = False, /, **details: str) -> Intake:
    """One file that cannot be used does not stop the others. Somebody waits for a single letter, unless `in_bulk`."""
    intake = Intake()
    for file in paced(_letters_in(files)):
        if isinstance(file, Refused):
            intake.refused.append(file)
            continue
        try:
            intake.letters.append(_store(file, Letter(team=team, created_by=user, **details)))
        except OperationalError as error:
            if not (intake.letters and (outage := outage_of(error))):
                raise
            # Some are in, so she must hear which are not, or she would upload them all again.
            reason = _("This file and those after it have not been added.")
            intake.refused.append(Refused(file.name, f"{reason} {outage.message}"))
            return intake
    if len(intake.letters) <= A_FEW and not in_bulk:
        hurry(intake.letters, Priority.WAITED_FOR if len(intake.letters) == 1 else Priority.BACKGROUND)
    return intake


def _letters_in(files: Iterable[File]) -> Iterator[File | Refused]:
    for file in files:
        try:
            members = unpack(file) if file.name.lower().endswith(".zip") else [file]
            yield from (_screened(member) if isinstance(member, File) else member for member in members)
        except KlaartaalError as error:
            yield Refused(file.name, str(error))


def _screened(file: File) -> File | Refused:
    try:
        screen(file)
    except KlaartaalError as error:
        return Refused(file.name, str(error))
    return file


@transaction.atomic
def _store(file: File, letter: Letter) -> Letter:
    path = PurePath(file.name)
    letter.title, letter.file_name = path.stem[:200], path.name[-255:]
    letter.save()
    Original.objects.create(letter=letter, data=file.data)
    enqueue(letter, Task.READ, Priority.BULK)
    return letter
