"""What a line of a letter looks like, judged by its words alone. The words are in data/nl/letter_words.tsv."""

import re

from simplify_engine.tables import read_table

WORDS = {row["role"]: frozenset(row["words"].split(", ")) for row in read_table("nl/letter_words.tsv")}
_OFFICE_WORDS = WORDS["sender"] | WORDS["person"]
LONGEST_DETAIL = 110


def _any_of(role: str) -> str:
    return "(?i:{})".format("|".join(map(re.escape, sorted(WORDS[role], key=len, reverse=True))))


def _labelled(role: str) -> re.Pattern[str]:
    return re.compile(rf"[>\s]*{_any_of(role)}(?:\s*(?P<colon>[:\t])\s*|\s+|$)(?P<value>.*)")


SUBJECT, REFERENCE, CONTACT = _labelled("subject"), _labelled("reference"), _labelled("contact")
_SALUTATION = re.compile(rf"{_any_of('salutation')}(?!\w)")
_CLOSING = re.compile(rf"{_any_of('closing')}\s*(?:[.!]?$|,)")
_DATE = rf"(?:\d{{1,2}} {_any_of('month')} \d{{4}}|\d{{1,2}}[-/.]\d{{1,2}}[-/.]\d{{4}})"
_DATE_LINE = re.compile(rf"(?:['’A-Z][\w'’ -]{{1,30}}, )?{_DATE}")
_POSTCODE = re.compile(r"(?:^|[,|•·]\s*|\d\s+)[1-9]\d{3}\s{0,2}[A-Z]{2},?\s+['’A-Z]")
_BARE_CONTACT = re.compile(
    r"(?:[TFEIW]:?\s+)?(?:(?:www\.|https?:)\S+|\S+@\S+|[a-z.-]+\.nl|(?:14 ?0|\(?0|\+31)[\d ()-]{2,14})"
)
_PAGE_NUMBER = re.compile(
    r"""\b(?:pagina|page|blad|bladzijde|blz\.?|pag\.?)(?:nummer)?:?[ ]?\d{1,4}\b
    | ^[-–( ]*\d{1,4}(?:[ ]?(?:/|van|of)[ ]?\d{1,4})?[-–) ]*$""",
    re.IGNORECASE | re.VERBOSE,
)
_PLACEHOLDER = re.compile(r"«[^«»]*»|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>")


def is_prose(line: str) -> bool:
    """Whether it may be part of a sentence. In doubt it is, since what is set aside is never checked."""
    words = line.split()
    if len(line) > LONGEST_DETAIL or line.endswith(("?", "!")):
        return True
    if not WORDS["prose"].isdisjoint(line.lower().replace(",", " ").split()) or (
        words and words[-1].rstrip(".:;") in WORDS["prose"]
    ):
        return True
    return len(words) > 2 and line.endswith(".") and words[-1][:-1].isalnum() and len(words[-1]) > 2


def is_name(line: str) -> bool:
    """Whether it could be a line of an address or a signature: a name, an office, a street or a place."""
    if is_prose(line.removesuffix(".")) or line.endswith(":") or "€" in line:
        return False
    words = _PLACEHOLDER.sub("X", line).removesuffix(".").replace(",", " ").split()
    main = [word for word in words if word.lower() not in WORDS["link"]]
    only_names = all(not word[0].islower() or word in _OFFICE_WORDS for word in main)
    if is_prose(line):
        return only_names and names_office(line)
    return only_names or names_office(" ".join(main[:2]))


def names_office(line: str) -> bool:
    return not _OFFICE_WORDS.isdisjoint(line.lower().replace(",", " ").split())


def is_sender(line: str) -> bool:
    return line.lower().partition(" ")[0] in WORDS["sender"] and not is_prose(line)


def is_weighty(text: str) -> bool:
    """Whether it speaks of money, a deadline, a right or a duty."""
    return any(word.strip(".,") in WORDS["weighty"] for word in text.lower().split())


def is_salutation(line: str) -> bool:
    return bool(_SALUTATION.match(line)) and not is_prose(line if ", " in line else line.rstrip("!."))


def is_closing(line: str) -> bool:
    return bool(_CLOSING.match(line)) and not is_prose(line.rstrip("!."))


def is_reference(line: str) -> bool:
    return _is_detail(REFERENCE, line) or bool(_DATE_LINE.fullmatch(line))


def is_contact(line: str) -> bool:
    return _is_detail(CONTACT, line) or bool(_BARE_CONTACT.fullmatch(line))


def is_bare_label(line: str) -> bool:
    return any((match := label.match(line)) and not match["value"] for label in (REFERENCE, SUBJECT, CONTACT))


def has_postcode(line: str) -> bool:
    return bool(_POSTCODE.search(line)) and not is_prose(line)


def has_page_number(line: str) -> bool:
    return bool(_PAGE_NUMBER.search(line)) and not is_prose(line)


def is_letter_detail(line: str) -> bool:
    return is_reference(line) or is_contact(line) or has_postcode(line)


def _is_detail(label: re.Pattern[str], line: str) -> bool:
    """A label and its value. Without a colon the value must look like one: "Datum en plaats" is a heading."""
    match = label.match(line)
    if not match or (is_prose(value := match["value"]) and value.lower() != "geen"):
        return False
    return bool(match["colon"]) or not value[:1].islower() or " " not in value or names_office(value)
