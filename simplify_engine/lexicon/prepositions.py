"""Prepositions that join a pronoun: over dit, hierover."""

PRONOUNS = ("hier", "daar", "er", "waar")
_JOINING = frozenset(
    ["aan", "bij", "door", "in", "met", "na", "naar", "naast", "om", "op", "over", "tegen", "tot", "uit", "van", "voor"]
)


def after_pronoun(preposition: str) -> str | None:
    """Its form after hier, daar, er or waar. None if it has none, like volgens."""
    return {"met": "mee", "tot": "toe"}.get(preposition, preposition) if preposition in _JOINING else None
