"""The letter as it came in, beside how it was read."""

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from simplify_engine.errors import KlaartaalError
from simplify_engine.formats import pages
from webapp.accounts.access import Request
from webapp.letters.access import letter_or_404
from webapp.letters.models import Letter, Original
from webapp.responses import attachment


def original(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    try:
        pdf = _pdf(letter)
        count = pages.count(pdf) if pdf else 0
    except KlaartaalError as error:
        messages.error(request, str(error))
        count = 0
    context = {
        "letter": letter,
        "pages": range(1, count + 1),
        "blocks": letter.blocks.exclude(anchor="").order_by("pk"),
    }
    return render(request, "letters/original.html", context)


def page_image(request: Request, pk: int, number: int) -> HttpResponse:
    try:
        if pdf := _pdf(letter_or_404(request, pk)):
            return HttpResponse(pages.render(pdf, number), content_type="image/png")
    except KlaartaalError:
        pass
    raise Http404


def original_file(request: Request, pk: int) -> FileResponse:
    file = letter_or_404(request, pk).file()
    return attachment(file.name, file.data)


@require_POST
def accept_unread_pages(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    letter.unread_pages_accepted_by = request.user
    letter.save(update_fields=["unread_pages_accepted_by"])
    return redirect(letter)


def _pdf(letter: Letter) -> bytes | None:
    """LibreOffice takes seconds, so what it makes is kept."""
    stored = Original.objects.filter(letter=letter)
    if kept := stored.values_list("as_pdf", flat=True).get():
        return bytes(kept)
    pdf = pages.as_pdf(letter.file())
    if letter.suffix != ".pdf":
        stored.update(as_pdf=pdf)
    return pdf
