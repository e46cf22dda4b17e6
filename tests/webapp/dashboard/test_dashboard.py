from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from simplify_engine.readability import measure
from tests.site import row_with, work
from webapp.dashboard import counting, tallies, totals
from webapp.dashboard.models import Tally, Total
from webapp.dashboard.plots import LinePlot
from webapp.letters.models import Letter
from webapp.review.drafts import redraft
from webapp.review.models import Candidate

LETTER = "De locatie is dicht. Wij zoeken een andere locatie. U kent de locatie al. Thans betaalt u € 20."


@pytest.fixture
def letter(make_letter):
    return make_letter(LETTER)


def figures(person, **filters):
    return person.get("/dashboard/", filters).context["figures"]


def test_without_letters_the_page_says_what_to_do(editor):
    assert "Nog geen cijfers" in editor.get("/dashboard/").text


def test_drafts_count_as_taken_edited_or_refused(editor, letter):
    editor.act(row_with(letter, "dicht"), "approve")
    editor.act(row_with(letter, "zoeken"), "approve", "Wij zoeken een nieuwe plek.")
    editor.act(row_with(letter, "kent"), "approve", "U kent de locatie al.")
    assert [tuple(row) for row in figures(editor).uptake] == [("Woorden en zinsbouw", 1, 1, 1)]
    assert figures(editor).sentences[1:] == (3, 4)


def test_readability_compares_the_approved_sentences_with_their_originals(editor, letter):
    editor.act(row_with(letter, "dicht"), "approve")
    _label, before, after = figures(editor).readability
    assert (before.readability, after.readability) == (measure("De locatie is dicht."), measure("De plek is dicht."))
    assert "<circle" in editor.get("/dashboard/").text


def test_an_editors_fact_error_counts_once_and_shows_how_it_ended(editor, letter):
    def outcomes():
        return {name: times for name, times in figures(editor).counts["revised"].items() if name != "all"}

    editor.act(row_with(letter, "20"), "save", "Nu betaalt u € 2.")
    editor.act(row_with(letter, "20"), "save", "Nu betaalt u € 25.")
    assert outcomes() == {"open": 1}
    editor.approve_anyway(row_with(letter, "20"), reason="Nieuw tarief.")
    assert outcomes() == {"overridden": 1}
    editor.act(row_with(letter, "20"), "save", "U betaalt nu € 20.")
    assert outcomes() == {"mended": 1} and figures(editor).errors_caught == 1


def test_an_engines_fact_error_is_counted_until_a_redraft_replaces_it(editor, letter):
    error = {"kind": "amount", "severity": "error"}
    Candidate.objects.filter(text__startswith="Nu").update(stored_findings=[error])
    assert figures(editor).faulty_drafts == [("Woorden en zinsbouw", 1, 4)]
    redraft(letter)
    work()
    assert figures(editor).faulty_drafts == [("Woorden en zinsbouw", 0, 4)]


def test_hard_words_come_most_frequent_first_and_lead_to_the_glossary(editor, team, letter):
    assert [word[:2] for word in figures(editor).hard_words] == [("locatie", 3), ("thans", 1)]
    assert f"/glossary/{team.pk}/new/?word=locatie" in editor.get("/dashboard/").text


def test_the_figures_are_of_the_teams_and_the_period_in_view(admin, editor, outsider, team, letter):
    other = outsider.user.teams.get().pk
    Letter.objects.update(created_at=timezone.now() - timedelta(40))
    assert (figures(admin).letters, figures(admin, team=other).letters, figures(outsider).letters) == (1, 0, 0)
    assert outsider.get("/dashboard/", {"team": team.pk}).status_code == 404
    assert (figures(editor, days=30).letters, figures(editor, days=90).letters) == (0, 1)


def test_a_tally_follows_a_withdrawn_approval_and_goes_with_its_letter(editor, letter):
    editor.act(row_with(letter, "dicht"), "approve")
    assert figures(editor).sentences.part == 1
    editor.act(row_with(letter, "dicht"), "unapprove")
    assert figures(editor).sentences.part == 0
    letter.delete()
    assert not Tally.objects.exists() and "locatie" not in str(list(Total.objects.values()))
    assert figures(editor).letters == 0


def test_a_period_takes_in_exactly_its_days_across_months(editor, make_letter):
    ages = (0, 29, 30, 31, 60, 90, 91, 365, 366)
    for age in ages:
        Letter.objects.filter(pk=make_letter("Thans dicht.").pk).update(
            created_at=timezone.localtime() - timedelta(age)
        )
    for days in (30, 90, 365):
        within = sum(age <= days for age in ages)
        assert (figures(editor, days=days).letters, figures(editor, days=days).hard_words[0].part) == (within, within)
    assert figures(editor).letters == len(ages)


def test_once_a_worker_has_caught_up_the_page_reads_no_tally(editor, letter, make_letter, monkeypatch):
    make_letter("Thans is de balie dicht.")
    monkeypatch.setattr(tallies, "SENTENCES_AT_ONCE", 1)
    monkeypatch.setattr(totals, "TOTALS_AT_ONCE", 1)
    tallies.catch_up()
    with CaptureQueriesContext(connection) as captured:
        assert figures(editor).letters == 2
    assert not any("dashboard_tally" in query["sql"] for query in captured)


def test_an_edit_made_while_counting_is_counted_the_next_time(editor, letter, monkeypatch):
    def count_and_edit(letters):
        counts = counting.count(letters)
        monkeypatch.setattr(tallies, "count", counting.count)
        editor.act(row_with(letter, "dicht"), "approve")
        return counts

    monkeypatch.setattr(tallies, "count", count_and_edit)
    assert [figures(editor).sentences.part for _ in range(2)] == [0, 1]


def test_a_backlog_is_counted_in_steps_and_no_partial_figures_are_shown(editor, letter, make_letter, monkeypatch):
    make_letter("Thans is de balie dicht.")
    monkeypatch.setattr(tallies, "SENTENCES_AT_ONCE", 1)
    first = editor.get("/dashboard/")
    assert first.context["uncounted"] == 1 and "figures" not in first.context
    assert figures(editor).letters == 2


def test_the_number_of_queries_does_not_grow_with_the_letters(editor, letter, make_letter):
    def queries():
        Letter.objects.update(changes_counted=0)
        with CaptureQueriesContext(connection) as captured:
            editor.get("/dashboard/")
        return len(captured)

    one = queries()
    make_letter("Thans is de balie dicht.")
    assert queries() <= one


@pytest.mark.parametrize("series", [([40], [40]), ([-80, 30, 55.5], [20, 121, 60])])
def test_every_point_lies_between_the_plots_first_and_last_tick(series):
    plot = LinePlot.of(["mei"] * len(series[0]), *series)
    assert len(plot.ticks) <= 8
    assert all(plot.ticks[-1].y < point.y < plot.ticks[0].y for points in plot.series for point in points)
