"""Whose glossary a page is about. Everyone may read the site's, since it steers her drafts; only admins change it."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from webapp.accounts.access import Request
from webapp.accounts.models import Team, User
from webapp.glossary.models import Entry, EntryQuerySet

SITE = "site"


@dataclass(frozen=True)
class Owner:
    team: Team | None
    """None for the whole site."""

    def __str__(self) -> str:
        return self.team.name if self.team else _("Whole organisation")

    def get_absolute_url(self) -> str:
        return reverse("glossary", args=[self.slug])

    @property
    def slug(self) -> str:
        return str(self.team.pk) if self.team else SITE

    @property
    def entries(self) -> EntryQuerySet:
        return Entry.objects.filter(team=self.team)

    def is_kept_by(self, user: User) -> bool:
        """For a glossary that she can see."""
        return self.team is not None or user.is_admin


def owners_for(user: User) -> list[Owner]:
    return [*map(Owner, user.visible_teams()), Owner(None)]


def owner_to_read(request: Request, slug: str) -> Owner:
    found = [owner for owner in owners_for(request.user) if owner.slug == slug]
    if not found:
        raise Http404
    return found[0]


def owner_to_change(request: Request, slug: str) -> Owner:
    if not (owner := owner_to_read(request, slug)).is_kept_by(request.user):
        raise PermissionDenied
    return owner


def entry_to_change(request: Request, slug: str, pk: int) -> tuple[Owner, Entry]:
    owner = owner_to_change(request, slug)
    return owner, get_object_or_404(owner.entries, pk=pk)
