from webapp.datasets import knowledge
from webapp.datasets.models import VerifiedPair


def test_a_process_holds_only_a_teams_latest_pairs(team, monkeypatch):
    def held_after_adding(numbers):
        kind = {"team": team, "simple": "Zin.", "edited": True, "in_bulk": False, "reusable": True}
        VerifiedPair.objects.bulk_create(VerifiedPair(source=str(number), **kind) for number in numbers)
        return [pair.source for pair in knowledge.knowledge_of(team.pk).pairs]

    monkeypatch.setattr(knowledge, "MOST_PAIRS", 3)
    assert held_after_adding(range(5)) == ["2", "3", "4"]
    assert held_after_adding(range(5, 7)) == ["4", "5", "6"]
