import pytest

from simplify_engine.checks.facts import check
from simplify_engine.checks.findings import Pair


def kinds(source, draft):
    [findings] = check([Pair(source, draft)])
    return [finding.kind for finding in findings]


@pytest.mark.parametrize(
    ("source", "draft", "one", "other"),
    [
        ("Er stemden 180 voor en 60 tegen.", "{1} waren tegen. {0} waren voor.", "180", "60"),
        ("Wij betalen 70% en u betaalt 30%.", "U betaalt {1}. Wij betalen {0}.", "70%", "30%"),
        ("De borg is € 250 en de korting 5%.", "U krijgt {1} korting. De borg is {0}.", "€ 250", "5%"),
        ("Van de € 900 is reeds € 300 voldaan.", "U heeft al {1} van de {0} betaald.", "€ 900", "€ 300"),
        ("De zitting gaat van 7 mei naar 21 mei.", "De zitting is niet op {0}, maar op {1}.", "7 mei", "21 mei"),
        (
            "De inloop is om 19.30 uur, het debat om 20.15 uur.",
            "De inloop is om {0}. Het debat is om {1}.",
            "half acht",
            "20.15 uur",
        ),
    ],
)
def test_values_may_change_their_order_but_not_their_roles(source, draft, one, other):
    assert kinds(source, draft.format(one, other)) == []
    assert kinds(source, draft.format(other, one)) == ["swapped"]


def test_a_currency_sign_between_two_numbers_belongs_to_the_second():
    assert kinds("22019876 € 1.204,00", "Nummer 22019876: 1204 euro") == []
    assert kinds("22019876 € 1.204,00", "22019876 € 1.240,00") == ["changed"]


def test_once_per_period_goes_without_saying_but_twice_does_not():
    assert kinds("Wij legen de bak wekelijks.", "Wij legen de bak 1 keer per week.") == []
    assert kinds("Wij legen de bak tweemaal per week.", "Wij legen de bak 1 keer per week.") != []
    assert kinds("Wij legen de bak.", "Wij legen de bak 1 keer per week.") != []
