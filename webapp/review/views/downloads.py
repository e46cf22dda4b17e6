from django.contrib import messages
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render

from simplify_engine.errors import KlaartaalError
from simplify_engine.formats.writing import keeps_layout, suffixes
from webapp.accounts.access import Request
from webapp.letters.access import letter_or_404
from webapp.responses import attachment
from webapp.review.copies import HeldBack, copy_of, report_on
from webapp.review.outgoing import Outgoing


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
    try:
        file = copy_of(Outgoing(letter), suffix, tracked=tracked)
    except HeldBack:
        return redirect("downloads", pk)
    except KlaartaalError as error:
        # Shown at once: it may quote the letter, and across a redirect it would wait in the session.
        messages.error(request, str(error))
        return downloads(request, pk)
    return attachment(file.name, file.data)


def report(request: Request, pk: int) -> HttpResponseBase:
    file = report_on(Outgoing(letter_or_404(request, pk, is_read=True)))
    return attachment(file.name, file.data)
