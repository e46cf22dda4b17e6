from dataclasses import replace

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.renumbering import new_markers, references_to

MARKERS = [("1.", 1), ("2.", 1), ("a.", 2), ("b.", 2), ("3.", 1), ("1.", 1), ("2.", 1)]
ITEMS = [Block(Kind.LIST_ITEM, "Tekst", str(n), level, marker) for n, (marker, level) in enumerate(MARKERS)]


def test_a_dropped_item_renumbers_only_the_rest_of_its_own_list():
    assert new_markers(ITEMS, [replace(ITEMS[0], text=""), *ITEMS[1:]]) == {"0": "", "1": "1.", "4": "2."}


def test_items_that_change_places_swap_their_markers():
    assert new_markers(ITEMS, [*ITEMS[:2], ITEMS[3], ITEMS[2], *ITEMS[4:]]) == {"2": "b.", "3": "a."}
    assert new_markers(ITEMS, ITEMS) == {}


def test_only_references_to_those_markers_are_found():
    text = "Zie punt 1, de punten 3 en 2 en onder b. U betaalt 2 euro."
    assert [span.of(text) for span in references_to(["2.", "(b)"], text)] == ["punten 3 en 2", "onder b"]


def test_a_list_is_counted_afresh_after_both_a_move_and_a_drop():
    a, b, c, d = (Block(Kind.LIST_ITEM, "Tekst", letter, 1, f"{letter}.") for letter in "abcd")
    assert new_markers([a, b, c, d], [c, a, replace(b, text=""), d]) == {"c": "a.", "a": "b.", "b": "", "d": "c."}
