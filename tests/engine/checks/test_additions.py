import pytest

from simplify_engine.checks.additions import adds_details

SOURCE, DRAFT = "U dient het bouwwerk te verwijderen.", "U moet het bouwwerk weghalen."


@pytest.mark.parametrize(
    ("simple", "expected"),
    [
        ("U moet het gebouw weghalen.", False),
        ("Haal het bouwwerk weg.", False),
        ("U moet het bouwwerk verwijderen.", False),
        ("U moet uw rode schuur weghalen.", True),
        ("U moet het bouwwerk weghalen. Dat mag na uw operatie.", True),
    ],
)
def test_another_wording_is_told_from_an_added_detail(simple, expected):
    assert adds_details(SOURCE, DRAFT, simple) is expected
