"""The text that a Word paragraph, or anything in it, shows."""

from simplify_engine.formats.docx.fields import FIELD
from simplify_engine.formats.docx.names import CONTROL, NOTE_MARKS, SIMPLE_FIELD, P, R, T, mc, w
from simplify_engine.formats.office.pieces import SOFT_HYPHEN
from simplify_engine.formats.office.tree import Element, child

CONTAINERS = frozenset(
    [P, R, CONTROL, SIMPLE_FIELD, FIELD, *map(w, ("hyperlink", "smartTag", "customXml", "sdtContent", "dir", "bdo"))]
)
_CHARACTERS = {w("tab"): "\t", w("ptab"): "\t", w("br"): "\n", w("cr"): "\n", w("noBreakHyphen"): "-"}
_SYMBOL, _ALTERNATIVES, _OWN_MARK = w("sym"), mc("AlternateContent"), w("customMarkFollows")
_SYMBOL_FONTS = {
    "symbol": {
        0x2D: "−", 0x6D: "µ", 0xA0: "€", 0xA3: "≤", 0xAC: "←", 0xAE: "→", 0xB0: "°",
        0xB1: "±", 0xB3: "≥", 0xB4: "×", 0xB7: "•", 0xB8: "÷", 0xB9: "≠", 0xBB: "≈",
    },
    "wingdings": {
        0x28: "☎", 0x2A: "✉", 0x4A: "☺", 0x6F: "☐", 0x71: "☐", 0x72: "☐", 0x78: "☒", 0x9F: "•", 0xA7: "▪",
        0xA8: "☐", 0xD8: "➢", 0xE0: "→", 0xE8: "➔", 0xFB: "✗", 0xFC: "✓", 0xFD: "☒", 0xFE: "☑",
    },
}  # fmt: skip


def shown(element: Element) -> str:
    """Without the text boxes in it, which are read by themselves, and without note marks and soft hyphens."""
    tag = element.tag
    if tag == T:
        return (element.text or "").replace(SOFT_HYPHEN, "").replace("\n", " ")
    if tag in CONTAINERS:
        text = ""
        for content in element:
            if content.tag in NOTE_MARKS and has_own_mark(content):
                return ""
            text += shown(content)
        return text
    if tag == _SYMBOL:
        return _symbol(element)
    if tag == _ALTERNATIVES and (emoji := child(element, mc("Fallback"), T)) is not None:
        return shown(emoji)
    return _CHARACTERS.get(tag, "")


def has_own_mark(note_mark: Element) -> bool:
    """Whether the rest of its run is the sign that the author typed instead of a number."""
    return note_mark.get(_OWN_MARK) in ("1", "true", "on")


def _symbol(element: Element) -> str:
    """A picture that has no known character stays in the file, but is no part of the text."""
    try:
        code = int(element.get(w("char"), ""), 16)
    except ValueError:
        return ""
    code -= 0xF000 if 0xF000 <= code <= 0xF0FF else 0
    font = element.get(w("font"), "").lower()
    if font == "symbol" and 0x20 <= code <= 0x3F and chr(code) not in "\"$'-":
        return chr(code)
    if font == "symbol" or "dings" in font:
        return _SYMBOL_FONTS.get(font, {}).get(code, "")
    return chr(code) if 0x20 <= code < 0xD800 else ""
