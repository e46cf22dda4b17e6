"""What a team's approved sentences propose for its glossary."""

from django.db.models import OuterRef, Subquery

from simplify_engine.engines.learning.proposals import Approved, Proposal, propose
from simplify_engine.glossary import glossary_of
from simplify_engine.knowledge import Term
from simplify_engine.ranking import ORIGINAL
from webapp.accounts.models import Team
from webapp.datasets.models import VerifiedPair
from webapp.glossary.knowledge import house_style_of
from webapp.glossary.models import Dismissal
from webapp.review.models import Candidate

LATEST_PAIRS = 5000
"""A house's style moves on, and this bounds the work."""


def proposals_for(team: Team) -> list[Proposal]:
    pairs = VerifiedPair.objects.filter(team=team, reusable=True, withdrawn=False, approval__isnull=False)
    drafts = Candidate.objects.filter(sentence__alignments=OuterRef("approval__alignment"))
    latest = pairs.order_by("-pk").values_list(
        "source", "simple", "engine", "approval__alignment__revision__started_from", Subquery(drafts.values("text")[:1])
    )
    approved = [
        Approved(source, (first_draft if engine == ORIGINAL else started_from) or source, simple)
        for source, simple, engine, started_from, first_draft in latest[:LATEST_PAIRS]
    ]
    dismissed = [Term(*cells) for cells in Dismissal.objects.filter(team=team).values_list("word", "preferred")]
    return propose(approved, glossary_of(house_style_of(team.pk)), dismissed)
