"""Listing, adding, changing and deleting a glossary's words."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from simplify_engine.corpus.pairs import one_line
from simplify_engine.glossary import notation
from webapp.accounts.access import Request
from webapp.datasets.locking import one_at_a_time
from webapp.glossary.access import Owner, entry_to_change, owner_to_change, owner_to_read, owners_for
from webapp.glossary.forms import EntryForm, SenderForm
from webapp.glossary.models import Entry, Sender
from webapp.searching import has

PAGE_SIZE = 50
KINDS = {
    "preferred": ~Q(preferred=""),
    "kept": Q(preferred="", explanation=""),
    "legal": Q(preferred="") & ~Q(explanation=""),
}


def first(request: Request) -> HttpResponse:
    return redirect(owners_for(request.user)[0])


def entries(request: Request, slug: str) -> HttpResponse:
    """A team's list also has the site's words that apply to it."""
    owner = owner_to_read(request, slug)
    overruled = Exists(owner.entries.filter(key=OuterRef("key")))
    found = Entry.objects.filter(Q(team=owner.team) | (Q(team=None) & ~overruled))
    search, kind = one_line(request.GET.get("q", ""))[:200], request.GET.get("kind", "")
    if search:
        found = found.filter(has("key", notation.key(search)) | has("preferred", search) | has("explanation", search))
    senders = {each.team_id: each.word for each in Sender.objects.filter(Q(team=owner.team) | Q(team=None))}
    context = {
        "owner": owner,
        "owners": owners_for(request.user),
        "may_change": owner.is_kept_by(request.user),
        "page": Paginator(found.filter(KINDS.get(kind, Q())), PAGE_SIZE).get_page(request.GET.get("page")),
        "search": search,
        "kind": kind,
        "sender": senders.get(owner.team.pk if owner.team else None, ""),
        "site_sender": senders.get(None, ""),
    }
    return render(request, "glossary/entries.html", context)


def add(request: Request, slug: str) -> HttpResponse:
    owner = owner_to_change(request, slug)
    given = {name: request.GET.get(name, "") for name in EntryForm.Meta.fields}
    return _edit(request, owner, Entry(team=owner.team, **given))


def change(request: Request, slug: str, pk: int) -> HttpResponse:
    return _edit(request, *entry_to_change(request, slug, pk))


def _edit(request: Request, owner: Owner, entry: Entry) -> HttpResponse:
    form = EntryForm(request.POST if request.method == "POST" else None, instance=entry)
    entry.changed_by = request.user
    if not (form.is_bound and _save(form)):
        status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
        return render(request, "glossary/entry.html", {"owner": owner, "form": form, "entry": entry}, status=status)
    messages.success(request, _("'{word}' is saved. It counts for new drafts.").format(word=entry.word))
    return redirect("add-entry", owner.slug) if "another" in request.POST else redirect(owner)


@one_at_a_time()
def _save(form: EntryForm) -> bool:
    """So that of two people who add the same word, the second is told that it is there."""
    if form.is_valid():
        form.save()
    return form.is_valid()


def delete(request: Request, slug: str, pk: int) -> HttpResponse:
    owner, entry = entry_to_change(request, slug, pk)
    if request.method != "POST":
        return render(request, "glossary/delete.html", {"owner": owner, "entry": entry})
    entry.delete()
    messages.success(request, _("'{word}' is deleted from the glossary.").format(word=entry.word))
    return redirect(owner)


@require_POST
def set_sender(request: Request, slug: str) -> HttpResponse:
    owner, form = owner_to_change(request, slug), SenderForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    if word := form.cleaned_data["word"]:
        Sender.objects.update_or_create(team=owner.team, defaults={"word": word})
    else:
        Sender.objects.filter(team=owner.team).delete()
    messages.success(request, _("Your choice is saved. It counts for new drafts."))
    return redirect(owner)
