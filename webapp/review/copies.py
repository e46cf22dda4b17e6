"""The files that are made of a letter, for the download page and the API alike."""

from pathlib import PurePath

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from simplify_engine.formats.blocks import File
from webapp.letters.models import Letter
from webapp.review.outgoing import Outgoing
from webapp.review.rows import body, rows_of


class HeldBack(Exception):
    """The ready-to-send copy may not leave yet. `Outgoing` tells why."""


def copy_of(outgoing: Outgoing, suffix: str, *, tracked: bool = False) -> File:
    if not (tracked or outgoing.is_ready):
        raise HeldBack
    name = _name(outgoing.letter, _("changes") if tracked else _("plain"), suffix)
    return File(name, outgoing.write(f".{suffix}", tracked=tracked))


def report_on(outgoing: Outgoing) -> File:
    """One file that stands alone, for a legal reviewer who has no account."""
    letter = outgoing.letter
    context = {"letter": letter, "outgoing": outgoing, "rows": rows_of(body(letter.alignments.all()))}
    return File(_name(letter, _("report"), "html"), render_to_string("review/report.html", context).encode())


def _name(letter: Letter, copy: str, suffix: str) -> str:
    return f"{PurePath(letter.file_name).stem} ({copy}).{suffix}"
