"""The numbers and bullets that a word processor puts before list items and notes."""

MAX_PATTERN = 100
"""The length of the text around a number. It is stored once, and repeated for every item."""
_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"),
    (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip


def spell(count: int, sample: str) -> str:
    """The count written like the sample, which shows the first of its series: 1, 01, 1e, a, A, i or I."""
    if sample.lower() not in ("a", "i") or not 0 < count < 4000:
        return {"01": f"{count:02}", "1e": f"{count}e", "": ""}.get(sample, str(count))
    letters = _roman(count) if sample.lower() == "i" else chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
    return letters.upper() if sample.isupper() else letters


def bullet(character: str) -> str:
    """The bullet as text. One from a symbol font means nothing without that font."""
    return "•" if character == "o" or "\ue000" <= character <= "\uf8ff" else character


def _roman(count: int) -> str:
    letters = ""
    for value, numeral in _ROMAN:
        times, count = divmod(count, value)
        letters += numeral * times
    return letters
