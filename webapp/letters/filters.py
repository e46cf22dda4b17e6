"""Searching and sorting the inbox."""

from django import forms
from django.db.models import F
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import User
from webapp.letters.models import Letter, LetterQuerySet, Status
from webapp.letters.searching import with_word

ANY = ("", _("All"))


class InboxFilter(forms.Form):
    q = forms.CharField(label=_("Search in title and text"), required=False, max_length=200, widget=forms.SearchInput)
    status = forms.ChoiceField(label=_("Status"), required=False, choices=[ANY, *Status.choices])
    assignee = forms.ChoiceField(label=_("Assigned to"), required=False)
    team = forms.ChoiceField(label=_("Team"), required=False)
    due = forms.ChoiceField(
        label=_("Due date"), required=False, choices=[ANY, ("first", _("Soonest first")), ("late", _("Overdue"))]
    )

    def __init__(self, user: User, data: QueryDict) -> None:
        super().__init__(data)
        self.user = user
        people = [(person.pk, str(person)) for person in user.colleagues()]
        self.fields["assignee"].choices = [ANY, ("none", _("Nobody")), *people]  # type: ignore[attr-defined]
        self.fields["team"].choices = [ANY, *user.visible_teams().values_list("pk", "name")]  # type: ignore[attr-defined]

    def letters(self) -> LetterQuerySet:
        self.is_valid()  # A value that is not among the choices filters nothing, and the form says so.
        wanted = {name: value for name, value in self.cleaned_data.items() if value}
        # As numbers, so that PostgreSQL knows how many letters these teams have.
        teams = [wanted["team"]] if "team" in wanted else list(self.user.visible_teams().values_list("pk", flat=True))
        letters = Letter.objects.filter(team__in=teams)
        if status := wanted.get("status"):
            letters = letters.filter(status=status)
        if assignee := wanted.get("assignee"):
            letters = letters.filter(assignee=None if assignee == "none" else assignee)
        if wanted.get("due") == "late":
            letters = letters.filter(due__lt=timezone.localdate(), status__in=[Status.DRAFT, Status.REVIEW])
        letters = letters.filter(*map(with_word, wanted.get("q", "").split()[:10]))
        return letters.order_by(F("due").asc(nulls_last=True), "pk") if "due" in wanted else letters
