"""An approved text with this letter's values in place of the old letter's. When in doubt, there is none."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, cast

from simplify_engine.engines.memory.notation import in_notation
from simplify_engine.engines.memory.slots import LAW, NAME, TITLE, Slot, masked, slots_of, wording
from simplify_engine.engines.telling_words import classes_among, is_value_word, word_classes
from simplify_engine.text.facts import FactKind, find_facts
from simplify_engine.text.names import NameKind, find_names
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import opens_sentence
from simplify_engine.text.spans import replace_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_ONE = re.compile(r"(?:1|een|één|one|an?)(?!\S)", re.IGNORECASE)
_COUNTED = (FactKind.NUMBER, FactKind.DURATION, FactKind.MEASURE)
_ASIDE = re.compile(r"\s*\(|, (?:d[aie]t?|het|een|uw|the|an?|your|which|who)\b")


@dataclass(frozen=True)
class Text:
    doc: Doc

    @property
    def lang(self) -> Lang:
        return cast(Lang, self.doc.lang_)

    @cached_property
    def slots(self) -> list[Slot]:
        return slots_of(self.doc)

    @cached_property
    def words(self) -> set[str]:
        return _words(self.doc.text)

    def reads_like(self, later: Text) -> bool:
        """Whether they differ in nothing but values. An anonymised [NAME] stands for any, but a law is no value."""
        if wording(self.doc.text, self.slots) != wording(later.doc.text, later.slots):
            return False
        return all(
            was.same_as(now) or was.kind == now.kind != LAW or (was.kind == FactKind.PLACEHOLDER and now.kind != TITLE)
            for was, now in zip(self.slots, later.slots, strict=True)
        )


def filled(simple: Text, old: Text, new: Text) -> str | None:
    """`simple` was approved for `old`, which reads like `new`."""
    changed = {was: now for was, now in zip(old.slots, new.slots, strict=True) if not was.same_as(now)}
    moves = _trace(simple, old, new, changed)
    if moves is None or _adds_details(simple, old) or _presumes_gender(simple, old, changed):
        return None
    if _echoes(masked(simple.doc.text, moves), new, changed):
        return None
    replacements = []
    for slot, (was, now) in moves.items():
        value = _spelled(slot, was, now, simple.lang)
        if value is None or _explained(simple, slot, old, was) or not _agrees(simple, slot, was, now):
            return None
        replacements.append((slot.span, _placed(value, simple, slot, new, now)))
    text = replace_spans(simple.doc.text, replacements)
    expected = [moves[slot][1] if slot in moves else slot for slot in simple.slots]
    # Read back, since words around a value can change it: the 4 in "4 tot 6 weken" has a unit.
    facts = [fact.value for fact in find_facts(text, simple.lang)]
    return text if facts == [slot.value for slot in expected if isinstance(slot.kind, FactKind)] else None


def _trace(simple: Text, old: Text, new: Text, changed: dict[Slot, Slot]) -> dict[Slot, tuple[Slot, Slot]] | None:
    """For each slot of the approved text that must change: the old value that it holds, and the new one."""
    unchanged = _words(masked(old.doc.text, changed))
    unchanged |= {"1"} if "een" in unchanged else set()
    moves = {}
    for slot in simple.slots:
        origins = [(was, now) for was, now in zip(old.slots, new.slots, strict=True) if was.same_as(slot)]
        if not origins and not _words(slot.text) <= unchanged and (changed or not slot.loose):
            return None  # The editor added it, from what she knew of that case.
        if any(not now.same_as(origins[0][1]) for _was, now in origins):
            return None  # One value then and two now: which of them is meant?
        if origins and origins[0][0] in changed:
            moves[slot] = origins[0]
    # A value that cannot be pointed out may be there in other words.
    return moves if all(any(map(was.same_as, moves)) for was in changed) else None


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _adds_details(simple: Text, old: Text) -> bool:
    added = _words(masked(simple.doc.text, simple.slots)) - old.words
    return bool(classes_among(added, "personal", simple.lang))


def _presumes_gender(simple: Text, old: Text, changed: dict[Slot, Slot]) -> bool:
    """An editor who writes "she" where the source does not must have it from a title or a name that is still there."""
    if _genders(simple) <= _genders(old):
        return False
    titled = {slot.span.end + 1 for slot in old.slots if slot.kind == TITLE}
    if any(now.kind == TITLE or (now.kind == NAME and was.span.start not in titled) for was, now in changed.items()):
        return True
    return not titled and not any(name.kind is NameKind.PERSON for name in find_names(old.doc))


def _genders(text: Text) -> set[str]:
    return classes_among((word.lower_ for word in text.doc if _is_one_person(word)), "person", text.lang)


def _is_one_person(word: Token) -> bool:
    """Dutch "zij" and "ze" are also plural, and "zijn" is also a verb."""
    if word.lower_ in ("zij", "ze"):
        verbs = [verb for verb in (word.head, *word.head.children) if "VerbForm=Fin" in verb.morph]
        return word.dep_.startswith("nsubj") and not any("Number=Plur" in verb.morph for verb in verbs)
    return word.pos_ not in ("VERB", "AUX")


def _echoes(rest: str, new: Text, changed: dict[Slot, Slot]) -> bool:
    """Whether a piece of an old value is left, as in "Jansens huis", "in maart" or "die weken"."""
    words, lower = _words(rest), rest.lower()
    for word in {word for was, now in changed.items() for word in _words(was.text) - _words(now.text)}:
        if word in word_classes("particle", new.lang) or word == "een":
            continue
        # The sentence itself may use the word too, as a Mr Bakker may sell to a bakker.
        if word.isalpha() and word in _words(masked(new.doc.text, new.slots)):
            continue
        if word in words or (len(word) > 3 and word in lower):
            return True
    return False


def _explained(simple: Text, slot: Slot, old: Text, was: Slot) -> bool:
    """Whether the editor put an aside after it, which was true of the old value."""
    return bool(_ASIDE.match(simple.doc.text, slot.span.end)) and not _ASIDE.match(old.doc.text, was.span.end)


def _agrees(simple: Text, slot: Slot, was: Slot, now: Slot) -> bool:
    if slot.kind not in _COUNTED or bool(_ONE.match(was.text)) == bool(_ONE.match(now.text)):
        return True
    # From one to several, or back: an article, a verb or a counted noun would have to follow.
    words = simple.doc.char_span(*slot.span, alignment_mode="expand")
    if words is None or words.root.pos_ == "NUM" or words.root.dep_.startswith("nsubj"):
        return False
    governed = words.root.dep_ == "pobj" or any(child.dep_ == "case" for child in words.root.children)
    if not governed and not any(child.dep_ == "nsubj" for head in words.root.ancestors for child in head.children):
        return False  # It may be the subject after all.
    around = [child for child in words.root.children if not words.start <= child.i < words.end]
    return not any(word.dep_ in ("det", "cop", "acl:relcl", "relcl") or "met-e" in word.tag_ for word in around)


def _spelled(slot: Slot, was: Slot, now: Slot, lang: Lang) -> str | None:
    if now.kind == TITLE:
        return _title(slot, was, now, lang)
    return now.text if was.kind in (NAME, FactKind.PLACEHOLDER) else in_notation(now, was, slot, lang)


def _placed(value: str, simple: Text, slot: Slot, new: Text, now: Slot) -> str:
    """With the capital and the full stop that its new place asks for."""
    text, span = simple.doc.text, slot.span
    first = value.split()[0].rstrip(".")
    if opens_sentence(text, span.start) and (first.isalpha() or now.kind == NAME):
        value = re.sub("^Één", "Eén", value[0].upper() + value[1:])
    elif now.kind != NAME and opens_sentence(new.doc.text, now.span.start) and is_value_word(first.lower()):
        value = value if simple.lang == "en" and now.kind not in _COUNTED else value[0].lower() + value[1:]
    if value.endswith(".") and text.startswith(".", span.end):
        return value[:-1]
    return value + "." if slot.text.endswith(".") and span.end == len(text) and value[-1] != "." else value


def _title(slot: Slot, was: Slot, now: Slot, lang: Lang) -> str:
    """Dutch "heer" cannot stand everywhere that "mevrouw" can, but "meneer" can."""
    if lang != "nl" or (slot.text.lower() == was.text.lower() and now.text.lower() != "heer"):
        return now.text
    return next(word for word, kind in word_classes("title", lang).items() if kind == now.value)
