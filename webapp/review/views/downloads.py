from pathlib import PurePath

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from simplify_engine.formats.writing import keeps_layout, suffixes
from webapp.accounts.access import Request
from webapp.letters.access import letter_or_404
from webapp.letters.models import Letter
from webapp.responses import attachment
from webapp.review.outgoing import Outgoing
from webapp.review.rows import body, rows_of


def downloads(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk, is_read=True)
    first, *others = suffixes(letter.file_name)
    context = {
        "letter": letter,
        "outgoing": Outgoing(letter),
        "first": first[1:],
        "others": [suffix[1:] for suffix in others],
        "own_layout": keeps_layout(letter.file_name, first),
    }
    return render(request, "review/downloads.html", context)


def download(request: Request, pk: int, suffix: str, tracked: bool = False) -> HttpResponseBase:
    letter = letter_or_404(request, pk, is_read=True)
    if f".{suffix}" not in suffixes(letter.file_name):
        raise Http404
    outgoing = Outgoing(letter)
    if not (tracked or outgoing.is_ready):
        return redirect("downloads", pk)
    try:
        data = outgoing.write(f".{suffix}", tracked=tracked)
    except KlaartaalError as error:
        messages.error(request, str(error))
        return redirect("downloads", pk)
    return attachment(_name(letter, _("changes") if tracked else _("plain"), suffix), data)


def report(request: Request, pk: int) -> HttpResponseBase:
    """One file that stands alone, for a legal reviewer who has no account."""
    letter = letter_or_404(request, pk, is_read=True)
    context = {
        "letter": letter,
        "outgoing": Outgoing(letter),
        "rows": rows_of(body(letter.alignments.all())),
    }
    return attachment(_name(letter, _("report"), "html"), render_to_string("review/report.html", context).encode())


def _name(letter: Letter, copy: str, suffix: str) -> str:
    return f"{PurePath(letter.file_name).stem} ({copy}).{suffix}"
