"""Filling the disk under a site that is in use."""

import shutil
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from django.db import connection
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput, Unavailable
from webapp.proofs.damage import damage
from webapp.proofs.letters import word_letters
from webapp.proofs.site import running_site

LARGEST_DISK = 2 << 30


def full_disk(sentences: Sequence[str], stack: bool, folder: Path) -> dict[str, int]:
    if shutil.disk_usage(folder).total > LARGEST_DISK:
        raise BadInput(_("This fills the whole disk. Choose a folder on a file system of its own, of at most 2 GB."))
    files, answers = word_letters(sentences), Counter[str]()
    with running_site(stack, workers=1, within=folder) as site:
        editor = site.editor()
        letter = editor.upload([next(files)]) or 0
        site.wait_for_drafts()
        rows = [row for row in editor.open(letter) if row.state != "fixed"]
        editor.type(rows[0], "dus")
        editor.upload(list(islice(files, 30)))
        ballast = site.database.folder / "ballast"
        _fill(ballast)
        for row in rows[1:]:
            row.text += " Dus."
            save = editor.ask("save", "POST", f"/rows/{row.pk}/save/", **editor.row_form(row))
            upload = editor.ask("upload", "POST", "/letters/new/", **editor.upload_form([next(files)]))
            for kind, response in (("saves", save), ("uploads", upload)):
                answers[f"{kind} answered {'nothing' if response is None else response.status_code}"] += 1
            if save is not None and save.status_code == 200:
                editor.saved.append((row.pk, row.text))
            time.sleep(0.5)
        ballast.unlink()
        if site.database.services:
            with suppress(Unavailable):  # It stops only if its log had no room.
                site.database.services.postgres.start()
            connection.close()
        editor.type(rows[0], "weer")
        site.wait_for_drafts()
        return dict(sorted(answers.items())) | damage(site, [editor])


def _fill(path: Path) -> None:
    with suppress(OSError), path.open("wb", buffering=0) as file:
        while file.write(bytes(1 << 16)):
            pass
