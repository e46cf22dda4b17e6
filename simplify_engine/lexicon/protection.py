"""What must keep its words, however hard: names, titles, quotations, addresses, fields and compounds."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc

_LITERAL = re.compile(
    r"""
    ["“„«] [^"”“»]* (?:["”“»]|$)                  # a quotation, which may run on in the next sentence
    | ^[^"“„]* ”                                   # or began in the one before
    | (?<!\w) ['‘‚] (?![stn]\b) .*? (?:['’](?!\w)|$)
    | \[ [^\]]* \] | \{+ [^}]* \}+ | <+ [^>]* >+ | %\w+%
    | \S* \w [@_\\] \w \S* | \S*://\S* | \S* \w\w\.[a-z]{2,} \S*
    | \w+ - ,? \s (?:(?:en|of|en/of)\s)? \w+       # in- en uitvoering
    | \w+ \s (?:en|of|en/of) \s - \w+
    | \w* \( \w+ -? \) \w+ | \w+ \( \w+ \)          # (her)inrichting, locatie(s)
    | \w+ (?:/\w+)+
    | \b (?:zogenoemde?|zogeheten|zogenaamde?|heet|noemen\s(?:we|wij)\sd(?:it|at)|het\s(?:woord|begrip)|de\sterm)
      \s (?:(?:de|het|een)\s)? \w+
    """,
    re.VERBOSE,
)
_OPENING = re.compile(r"(?:^|[.?!:]\s)[\W\d]*$")


def protected(doc: Doc) -> list[Span]:
    text = doc.text
    spans = [Span(*found.span()) for found in _LITERAL.finditer(text)]
    for token in doc:
        if token.text[1:] != token.lower_[1:] or (token.text[0].isupper() and not _OPENING.search(text, 0, token.idx)):
            spans.append(Span(token.idx, token.idx + len(token)))
    return spans
