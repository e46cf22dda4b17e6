import os
import signal
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from simplify_engine.models.catalogue import DEFAULT_MODELS
from simplify_engine.substitution.own.vocabulary import WORD_MEANINGS
from webapp.accounts import first_admin
from webapp.jobs.supervisor import supervise_worker
from webapp.management.base import Command as BaseCommand
from webapp.schema import migrate
from webapp.server import listen, warm_up_in_background


class Command(BaseCommand):
    help = "Fetch the default models, migrate, and run the site with a worker on 127.0.0.1."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=os.environ.get("KLAARTAAL_PORT") or "8000")
        parser.add_argument("--no-worker", action="store_true", help="leave the drafting to `klaartaal work`")

    def run(self, port: int, no_worker: bool, **options: Any) -> None:
        server = listen(port)
        for model in [*DEFAULT_MODELS, WORD_MEANINGS["nl"]]:
            model.path()
        os.umask(0o077)  # Nobody else on this machine may read the letters.
        settings.DATA_DIR.mkdir(parents=True, exist_ok=True)
        os.environ["KLAARTAAL_DATA_DIR"] = str(settings.DATA_DIR)
        migrate()
        if not no_worker:
            supervise_worker(server.effective_port)
        warm_up_in_background()

        address = settings.SITE_URL or f"http://127.0.0.1:{server.effective_port}"
        self.stdout.write(_("Klaartaal is running at {address}/ (stop it with Ctrl+C).").format(address=address))
        if connection.vendor == "sqlite":
            self.stdout.write(_("Its data is in {folder}.").format(folder=settings.DATA_DIR))
        elif (settings.DATA_DIR / "klaartaal.sqlite3").exists():
            message = _("It runs on PostgreSQL, and does not use the SQLite database that is in {folder}.")
            self.stdout.write(message.format(folder=settings.DATA_DIR))
        if link := first_admin.link():
            self.stdout.write(_("Make the first admin with this link, which works once:"))
            self.stdout.write(f"{address}{link}")
        self.stdout.flush()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server.run()
