"""A clause squeezed in before a noun: "de door u ingevulde lijst" becomes "de lijst die u hebt ingevuld"."""

from dataclasses import replace

from simplify_engine.engines.rewrite.grammar import noun_phrase
from simplify_engine.engines.rewrite.passage import COMMA, Passage, Rewrite, Unsure, listed, require
from simplify_engine.text import verbs
from simplify_engine.text.adjectives import bare_adjective
from simplify_engine.text.clauses import Clause
from simplify_engine.text.tagged import Verb, Word
from simplify_engine.text.verbs import Form

_OPENINGS = ("de door u", "het door u", "de door ons", "het door ons")


def before_noun(passage: Passage, clause: Clause) -> Rewrite:
    start = next((index for index in clause.own if passage.spoken(range(index, index + 3)) in _OPENINGS), None)
    if start is None:
        raise Unsure
    article, door, actor, participle = (passage.at(start + offset) for offset in range(4))
    # "De door u gehuurde woning" is still rented, so only acts that are over will do.
    bare = participle.lower if participle.lower.endswith("n") else bare_adjective(participle.lower) or ""
    require(verbs.infinitive_of(bare, Form.PARTICIPLE) in listed("done once"))
    thing = noun_phrase(passage, start + 4)
    following = passage.at(thing.stop)
    require(len(thing) <= 2 and not following.tagged("N|", "TW", "SPEC", "VG|neven") and following.text != ",")
    require(not following.tagged("VZ") or following.lower in ("te", "niet"))
    subject, helper = ("u", "hebt") if actor.lower == "u" else (passage.setting.we, "hebben")
    relative = [
        Word("dat" if article.lower == "het" else "die", "VNW|betr"),
        Word.pronoun(subject),
        Word(helper, verb=Verb.FINITE),
        replace(participle, text=bare, tag="WW|vd|vrij", verb=Verb.PARTICIPLE),
        *[COMMA] * bool(following.verb),
    ]
    noun = passage.words[thing.start : thing.stop]
    return Rewrite("participle", door, [*passage.words[: start + 1], *noun, *relative, *passage.words[thing.stop :]])
