from django.http import Http404, HttpResponse
from django.shortcuts import render

from webapp.accounts.access import Request
from webapp.dashboard.figures import Change
from webapp.dashboard.forms import FilterForm
from webapp.dashboard.plots import LinePlot
from webapp.dashboard.tallies import refresh
from webapp.dashboard.totals import add_up, figures_of
from webapp.glossary.access import Owner, owners_for


def dashboard(request: Request) -> HttpResponse:
    form = FilterForm(request.GET, request.user)
    if not form.is_valid():
        raise Http404
    teams = form.teams()
    if (uncounted := refresh(teams)) or add_up(teams):
        return render(request, "dashboard/page.html", {"form": form, "busy": True, "uncounted": uncounted})
    figures = figures_of(teams, form.first_day())
    over_time = figures.over_time
    context = {
        "form": form,
        "figures": figures,
        "over_time": over_time,
        "plot": _flesch_plot(over_time) if over_time else None,
        "glossary": _glossary_in_view(request, form),
    }
    return render(request, "dashboard/page.html", context)


def _flesch_plot(steps: list[Change]) -> LinePlot:
    before = [step.before.readability.flesch or 0 for step in steps]
    after = [step.after.readability.flesch or 0 for step in steps]
    return LinePlot.of([step.label for step in steps], before, after)


def _glossary_in_view(request: Request, form: FilterForm) -> Owner | None:
    """The one to which a hard word would be added, if that is clear."""
    if team := form.cleaned_data["team"]:
        return Owner(team)
    *teams, site = owners_for(request.user)
    return teams[0] if len(teams) == 1 else site if request.user.is_admin else None
