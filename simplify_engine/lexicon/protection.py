"""What must keep its words, however hard: names, titles, quotations, addresses, fields and compounds."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from simplify_engine.lexicon.clauses import is_verb
from simplify_engine.text.names import find_names
from simplify_engine.text.parsing import shared
from simplify_engine.text.phrases import opens_sentence
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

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
_NUMBERING = re.compile(r"[\W\d]*|[a-z][.)]\s+")
_OPENS_TITLE = re.compile(
    r"Wet|Wetboek|Algemene|Besluit|Regeling|Verordening|Beleidsregels?|Richtlijn|Verdrag|Nota|Plan|Tijdelijke"
    r"|[A-Z]\w+(?:besluit|regeling|verordening|commissie)"
)


@shared
def protected(doc: Doc) -> list[Span]:
    text = doc.text
    spans = [Span(*found.span()) for found in _LITERAL.finditer(text)]
    spans += [Span(token.idx, token.idx + len(token)) for token in doc if _has_own_capital(token, text)]
    spans += [_title(token) for token in doc if _OPENS_TITLE.fullmatch(token.text) and _names_something(token)]
    return spans + [name.span for name in find_names(doc) if " " in name.span.of(text)]


def _has_own_capital(token: Token, text: str) -> bool:
    if token.text[1:] != token.lower_[1:]:
        return True
    if not token.text[0].isupper():
        return False
    opens_name = token.pos_ in ("ADJ", "NOUN") and any(word.text.istitle() for word in token.doc[token.i + 1 :][:1])
    return opens_name or not (opens_sentence(text, token.idx) or _NUMBERING.fullmatch(text, 0, token.idx))


def _names_something(token: Token) -> bool:
    return token.i > 0 or token.text not in ("Besluit", "Plan", "Nota")


def _title(first: Token) -> Span:
    """Only a title's first word has a capital, so it is taken to run on to the next verb, number or mark."""
    ends = (word for word in first.doc[first.i + 1 :] if is_verb(word) or not word.is_alpha or word.pos_ == "PRON")
    return Span(first.idx, next((word.idx for word in ends), len(first.doc.text)))
