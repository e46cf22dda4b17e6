"""From what a model wrote to a draft, or to the reason why it is none."""

import re
from functools import cache

from simplify_engine.engines.gpt.masking import mended, placeholders
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang, parse

_QUOTED = re.compile(r"""["“„«]([^"“”„«»]+)["”“»]\.?|['‘](.+)['’]\.?""", re.DOTALL)
_EMPHASIS = re.compile(r"(\*{1,2}|__)(?=\S)([^*\n]+?)(?<=\S)\1")
_WORD = re.compile(r"[^\W\d_]+")


@cache
def _habits(name: str) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    """Each pattern of that name, with the one by which a source excuses it."""
    flags = re.IGNORECASE | re.MULTILINE
    rows = (row for row in read_table("nl/gpt/replies.tsv") if row["name"] == name)
    return [(re.compile(row["pattern"], flags), re.compile(row["unless"] or "(?!)", flags)) for row in rows]


def _adds(name: str, draft: str, source: str) -> bool:
    return any(
        len(habit.findall(draft)) > len(habit.findall(source)) and not excuse.search(source)
        for habit, excuse in _habits(name)
    )


def _preamble(text: str) -> str:
    return next((match.group() for habit, _excuse in _habits("preamble") if (match := habit.match(text))), "")


def unwrapped(text: str, source: str) -> str:
    """Without a preamble, bold type or quotation marks that the model put around the draft."""
    text = mended(text.encode(errors="replace").decode().strip(), source)
    if not _EMPHASIS.search(source):
        text = _EMPHASIS.sub(r"\2", text)
    while not _preamble(source) and (preamble := _preamble(text)):
        rest = text.removeprefix(preamble).strip()
        if ":" in source and ":" in preamble and ":" not in rest:
            break  # This may be the sentence's own colon.
        text = rest
    if not _QUOTED.fullmatch(source) and (quoted := _QUOTED.fullmatch(text)):
        text = quoted[1] or quoted[2]
    return text if "\n" in source else re.sub(r"(?<=[.?!]) *\n(?=[A-Z\[])", " ", text)


def objection(draft: str, source: str, lang: Lang) -> str | None:
    """Why the text cannot be a draft of the source, in words for the editor and the model alike."""
    if not draft:
        return _("The language model gave an empty answer.")
    if _adds("refusal", draft, source):
        return _("The language model would not rewrite this sentence.")
    if _adds("markup", draft, source) or draft.count("\n") > source.count("\n") or _has_stray_characters(draft, source):
        return _("The language model's answer is not plain text.")
    if _is_foreign(draft, source, lang):
        return _("The language model's answer is in another language, or is not language at all.")
    if _adds("remark", draft, source):
        return _("The language model talks about the sentence instead of only rewriting it.")
    if placeholders(draft) != placeholders(source):
        return _("The language model lost or made up a hidden detail, such as a name or an address.")
    if _is_cut_off(draft, source):
        return _("The language model's answer stops halfway.")
    if not _is_in_proportion(draft, source) or _lost_its_verb(draft, source, lang):
        return _("The language model's answer is not a version of this sentence.")
    return None


def _has_stray_characters(draft: str, source: str) -> bool:
    """Control characters, emoji and other scripts."""
    return any(
        not (each.isprintable() and each < "ƀ") and each not in "‘’“”–—…€‑\u00a0\u202f"
        for each in set(draft) - set(source)
    )


def _is_foreign(draft: str, source: str, lang: Lang) -> bool:
    """Whether many of its new words are unknown, short yet rare, or much more at home in our other language."""
    from wordfreq import zipf_frequency

    def is_foreign(word: str) -> bool:
        elsewhere = zipf_frequency(word, "en" if lang == "nl" else "nl")
        return zipf_frequency(word, lang) <= max(elsewhere - 0.8, 3.3 if len(word) < 7 else 0)

    words, own = _WORD.findall(draft.lower()), set(_WORD.findall(source.lower()))
    return sum(is_foreign(word) for word in words if word not in own) > (len(words) + 1) / 4


def _lost_its_verb(draft: str, source: str, lang: Lang) -> bool:
    """A small model may keep every fact, and still leave no sentence."""

    def has_finite_verb(text: str) -> bool:
        return any("Fin" in token.morph.get("VerbForm", []) for token in parse(text, lang))

    # The parser misses finite verbs elsewhere, so only a draft that opens with a pronoun is judged.
    opens_with_subject = parse(draft, lang)[0].pos_ == "PRON"
    return opens_with_subject and source.endswith(".") and not has_finite_verb(draft) and has_finite_verb(source)


def _is_cut_off(draft: str, source: str) -> bool:
    """Not every server says that it ran out of tokens."""
    ending, own = (text.rstrip("\"'”’») ") for text in (draft, source))
    if ending.endswith(("...", "…")):
        return not own.endswith(("...", "…"))
    return own.endswith((".", "?", "!")) and not ending.endswith((".", "?", "!"))


def _is_in_proportion(draft: str, source: str) -> bool:
    """Unlike the one word or the whole poem of a model that obeyed the sentence, or a model that loops."""
    words, own = (_WORD.findall(text.lower()) for text in (draft, source))
    repeats, own_repeats = (len(run) - len(set(run)) for run in (_runs(words), _runs(own)))
    return len(own) // 5 <= len(words) <= 2 * len(own) + 12 and repeats <= own_repeats + 3 + len(own) // 5


def _runs(words: list[str]) -> list[tuple[str, ...]]:
    return [tuple(words[start : start + 4]) for start in range(len(words) - 3)]
