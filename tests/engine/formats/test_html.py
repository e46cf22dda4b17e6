import pytest

from simplify_engine.errors import BadInput
from simplify_engine.formats import html
from simplify_engine.formats.blocks import Kind


def body(markup):
    return [block.text for block in html.read(markup.encode()).blocks if block.kind != Kind.FURNITURE]


def test_inline_markup_and_source_lines_do_not_break_a_sentence():
    assert body("<p>U be<b>taalt</b>\n  &euro;&nbsp;5 per m<sup>2</sup> aan de<br>Gemeente.") == [
        "U betaalt € 5 per m² aan de Gemeente."
    ]


@pytest.mark.parametrize(
    "markup",
    [
        "<nav>Weg</nav>",
        "<footer>Weg</footer>",
        "<div role=navigation>Weg</div>",
        "<div class='x cookie-banner'>Weg</div>",
        "<p hidden>Weg</p>",
        "<p style='DISPLAY: none'>Weg</p>",
        "<style>p.a, .b {display:none}</style><p class=a>Weg</p>",
    ],
)
def test_navigation_and_hidden_text_are_kept_as_furniture(markup):
    blocks = html.read_markup(f"{markup}<p>Wij bellen u.</p>")
    assert [(block.kind, block.text) for block in blocks] == [
        (Kind.FURNITURE, "Weg"),
        (Kind.PARAGRAPH, "Wij bellen u."),
    ]


@pytest.mark.parametrize(
    "markup",
    [
        "<style>@media print {.a {display:none}}</style><p class=a>Wij bellen u.",
        "<article><footer>Wij bellen u.</footer></article>",
        "<div hidden><main>Wij bellen u.</main></div>",
        "<html><body></body></html><p>Wij bellen u.",
        "<script>alert('x')</script><!-- x --><p>Wij <span hidden>niet</span>bellen u.",
        "<meta charset=windows-1252><aside>Wij bellen u.</aside>",
    ],
)
def test_what_a_reader_sees_is_body(markup):
    assert body(markup) == ["Wij bellen u."]


def test_headings_lists_and_cells_get_their_kind():
    blocks = html.read_markup("<h2>Kop</h2><ol start=3><li><p>Een</p><ul><li>Twee</ul></ol><table><tr><td>Cel</table>")
    assert [(block.kind, block.level, block.marker) for block in blocks] == [
        (Kind.HEADING, 2, ""),
        (Kind.LIST_ITEM, 1, "3."),
        (Kind.LIST_ITEM, 2, "•"),
        (Kind.TABLE_CELL, 0, ""),
    ]


def test_deep_nesting_is_refused_rather_than_cut_off():
    with pytest.raises(BadInput, match="in elkaar"):
        html.read_markup("<div>" * 3000 + "Wij bellen u.")
