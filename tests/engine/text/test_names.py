import pytest

from simplify_engine.text.names import find_names
from simplify_engine.text.parsing import parse


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Bel mevrouw Van der Laan.", [("Van der Laan", "person")]),
        (
            "Dhr. J.P. de Vries-Bakker van het UWV belt u.",
            [("J.P. de Vries-Bakker", "person"), ("UWV", "organisation")],
        ),
        ("Dit staat in de Participatiewet.", [("Participatiewet", "law")]),
        ("U woont in Zwolle.", [("Zwolle", "place")]),
        ("Betaal de rekening op tijd.", []),
    ],
)
def test_names_come_with_initials_and_particles_but_without_titles(text, names):
    assert [(name.span.of(text), name.kind) for name in find_names(parse(text))] == names
