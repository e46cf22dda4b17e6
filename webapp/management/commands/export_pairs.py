import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.utils.translation import gettext as _
from tqdm import tqdm

from simplify_engine.corpus.export import export
from simplify_engine.errors import BadInput
from webapp.accounts.models import Team
from webapp.datasets.exporting import note_export, records_of
from webapp.datasets.filters import ORIGINS, STATES, PairFilter
from webapp.datasets.forms import FORMATS
from webapp.datasets.models import PairQuerySet
from webapp.datasets.tagging import tag_next
from webapp.management.base import Command as BaseCommand


class Command(BaseCommand):
    help = "Write the site's verified pairs to a file, anonymised."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("out", type=Path, metavar="OUT", help="a .csv, .jsonl, .xlsx, .tmx or .zip")
        parser.add_argument("--format", choices=FORMATS, type=str.lower, help="within a ZIP; by default parallel text")
        parser.add_argument("--splits", action="store_true", help="train, validation and test, in a ZIP")
        parser.add_argument("--team", metavar="NAME")
        parser.add_argument("--since", metavar="DATE")
        parser.add_argument("--until", metavar="DATE", help="up to and including")
        parser.add_argument("--origin", choices=ORIGINS, type=str.lower)
        parser.add_argument("--state", choices=[state for state in STATES if state != "withdrawn"], type=str.lower)
        parser.add_argument("--keep-personal-data", action="store_true")

    def run(self, out: Path, splits: bool, keep_personal_data: bool, **options: Any) -> None:
        form = _format(out, options["format"], splits)
        os.umask(0o077)  # Even anonymised, the pairs are not for everyone on this machine.
        try:
            pairs = _chosen(options)
            if not keep_personal_data:
                _tag(pairs)
            records = records_of(pairs, anonymised=not keep_personal_data)
        except DatabaseError as error:
            message = _("The site's database in {folder} cannot be read. Check KLAARTAAL_DATA_DIR.")
            raise BadInput(message.format(folder=settings.DATA_DIR)) from error
        if not records:
            raise BadInput(_("There are no pairs to export. Approve some sentences, or choose wider filters."))
        file = export(records, form, in_splits=splits)
        with out.open("wb") as opened:
            note_export(file, records, None, personal=keep_personal_data)
            opened.write(file.data)


def _format(out: Path, asked: str | None, splits: bool) -> str:
    suffix = out.suffix.lower().removeprefix(".")
    form = asked or ("text" if suffix == "zip" else suffix)
    if form not in FORMATS:
        raise BadInput(_("Make the name end in .csv, .jsonl, .xlsx, .tmx or .zip."))
    if suffix != (needed := "zip" if splits or form == "text" else form):
        raise BadInput(_("With these options the name must end in .{suffix}.").format(suffix=needed))
    return form


def _chosen(options: dict[str, Any]) -> PairQuerySet:
    team = Team.objects.filter(name__iexact=options["team"]).first() if options["team"] else None
    if options["team"] and not team:
        raise BadInput(_("There is no team called {name}.").format(name=options["team"]))
    form = PairFilter(options | {"team": team})
    for name, errors in form.errors.items():
        raise BadInput(f"--{name}: {errors[0]}")
    return form.pairs()


def _tag(pairs: PairQuerySet) -> None:
    letters = pairs.untagged().order_by().values("letter", "document").distinct().count()
    with tqdm(total=letters, desc=_("Finding personal data"), delay=2) as bar:
        while tag_next(pairs):
            bar.update()
