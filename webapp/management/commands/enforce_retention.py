from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from simplify_engine.errors import Unavailable
from webapp.management.base import Command as BaseCommand
from webapp.retention.enforcing import enforce
from webapp.retention.models import Policy
from webapp.retention.preview import Preview
from webapp.schema import is_migrated


class Command(BaseCommand):
    help = "Delete what is older than the site's retention period now, as the workers do each hour."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="only count what would go")

    def run(self, dry_run: bool, **options: Any) -> None:
        if not is_migrated():
            raise Unavailable(_("There is no site of this version here. Check the settings, or start the site first."))
        policy = Policy.current()
        due = Preview(*policy.expired()).counts
        deleted = 0 if dry_run else enforce(patience=None)
        self.print_json([{"days": policy.days, "erase": policy.erase, "due": due, "deleted": deleted}])
