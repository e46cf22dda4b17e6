"""The lexicon's notation for a noun, an adjective, a verb and a fixed phrase. docs/lexicon.md describes it."""

import re
from dataclasses import dataclass

from simplify_engine.text.adjectives import inflect_adjective
from simplify_engine.text.verbs import Form, conjugate


@dataclass(frozen=True)
class Phrase:
    """Words that never change form."""

    label: str
    fronted: bool = False
    """It stands at the head of the clause, wherever the word that it replaces stood: echter, maar."""

    @classmethod
    def read(cls, notation: str) -> "Phrase":
        return cls(notation.removeprefix("^"), notation.startswith("^"))


@dataclass(frozen=True)
class Adjective:
    label: str
    inflected: str

    @classmethod
    def read(cls, notation: str) -> "Adjective":
        label, _, inflected = notation.partition("/")
        *degree, adjective = label.split()
        return cls(label, " ".join([*degree, inflected or inflect_adjective(adjective)]))


@dataclass(frozen=True)
class Noun:
    neuter: bool
    singular: str | None
    plural: str | None
    before: str = ""
    """Words before the noun, with the adjectives among them in braces."""
    after: str = ""

    @classmethod
    def read(cls, notation: str) -> "Noun":
        if notation.count(" ") == 1 and "/" not in notation:
            notation += "/-"
        found = re.fullmatch(r"(de|het) ((?:[^\s/]+ )*)([^\s/]+)/([^\s/]+)((?: [^\s/]+)*)", notation)
        if not found:
            raise ValueError(f"write a noun as 'de plek/plekken', not as {notation!r}")
        article, before, singular, plural, after = found.groups()
        singular, plural = (None if form == "-" else form for form in (singular, plural))
        return cls(article == "het", singular, plural, before, after)

    def form(self, *, plural: bool, ending: bool = True) -> str | None:
        noun = self.plural if plural else self.singular
        before = re.sub(r"\{(\w+)\}", lambda word: inflect_adjective(word[1]) if ending else word[1], self.before)
        return noun and before + noun + self.after

    @property
    def label(self) -> str:
        return self.form(plural=False, ending=not self.neuter) or self.form(plural=True) or ""


@dataclass(frozen=True)
class Verb:
    verb: str
    """The infinitive without its particle."""
    particle: str = ""
    fixed: str = ""
    """Words that stand with the verbs at the end of the clause: "in kennis" with stellen."""
    preposition: str = ""
    reflexive: bool = False
    perfect_with_zijn: bool = False
    governs: bool = False
    """The fixed word is an infinitive that follows the verb: laten weten."""

    @classmethod
    def read(cls, notation: str) -> "Verb":
        found = re.fullmatch(r"(zich )?(?:([\w ]+) )?(?:(\w+)\|)?(\w+n)(?: \+(\w+))?( \(zijn\))?", notation)
        if not found:
            raise ValueError(f"write a verb as 'zich op de hoogte stellen +van' or 'op|sturen', not as {notation!r}")
        reflexive, fixed, particle, verb, preposition, zijn = found.groups("")
        if governs := fixed in ("doen", "gaan", "kunnen", "laten", "moeten"):
            fixed, verb = particle + verb, fixed
        with_zijn = bool(zijn) or verb == "zijn"
        return cls(verb, "" if governs else particle, fixed, preposition, bool(reflexive), with_zijn, governs)

    def form(self, form: Form) -> str:
        """Without the particle."""
        return conjugate(self.verb, form).verb

    @property
    def is_bare(self) -> bool:
        return not (self.fixed or self.preposition or self.reflexive)

    @property
    def label(self) -> str:
        verbs = (self.verb, self.fixed) if self.governs else (self.fixed, self.particle + self.verb)
        return " ".join(filter(None, ("zich" if self.reflexive else "", *verbs, self.preposition)))


Wording = Phrase | Adjective | Noun | Verb
