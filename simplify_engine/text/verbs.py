"""Dutch verbs: from an infinitive to any form, and back.

Spelling does not show stress, on which much depends (weigeren: weigert, but proberen: probeert; ondertekenen:
ondertekend, but onderbrengen: ondergebracht). Where data/nl/verbs.tsv is silent, the reading whose forms Dutch
writers really use wins.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from simplify_engine.tables import read_table

PARTICLES = frozenset(
    """aan achter achteruit af beet bekend bij bijeen binnen bloot boven buiten deel dicht door gelijk gereed goed
    heen in ineen kennis klaar kwijt lang leeg los mede mee mis na neer om omhoog omlaag onder op open over overeen
    plaats rond samen schoon stand stil stop tegemoet tegen tekort teleur terecht terug teweeg thuis toe tussen uit
    uiteen vast veilig voor vooraf voort vooruit vrij waar weer weg zeker zorg""".split()  # noqa: SIM905
)
_UNSTRESSED = ("be", "er", "ge", "her", "ont", "ver")
_SOMETIMES_UNSTRESSED = ("aan", "achter", "door", "mis", "om", "onder", "over", "vol", "voor", "weer")
_AFFIXES = (("", "t"), ("", "de"), ("ge", "d"), ("", "d"))
_LONG_ENOUGH = re.compile(r"[aeiouy].*[^aeiou].*en$|[aeiou]ien$|^(gaan|staan|slaan|doen|zien)$")
_OPEN_SYLLABLE = re.compile(r"(?<![aeiou])[aeou][^aeiouwxy]$|(?<![aeo])uer$")


class Form(StrEnum):
    INFINITIVE = "infinitive"
    """Also the present plural."""
    FIRST = "first"
    """With ik, and the imperative."""
    SECOND = "second"
    """With u."""
    THIRD = "third"
    PAST = "past"
    PAST_PLURAL = "past_plural"
    PARTICIPLE = "participle"


class Conjugated(NamedTuple):
    """(vraagt, aan) or (gevraagd, aan). The particle is empty if the verb is not separable."""

    verb: str
    particle: str = ""

    @property
    def joined(self) -> str:
        """As one word, as it is at the end of a clause."""
        return self.particle + self.verb


class Reading(NamedTuple):
    infinitive: str
    form: Form


@dataclass(frozen=True)
class _Verb:
    forms: dict[Form, str]
    particle: str = ""
    auxiliary: str = ""
    strong: bool = False

    def prefixed(self, prefix: str) -> "_Verb":
        """With an unstressed prefix, which takes the place of ge-."""
        forms = {form: prefix + word for form, word in self.forms.items()}
        participle = self.forms[Form.PARTICIPLE]
        if participle.startswith("ge") and _has_ge(self.forms):
            forms[Form.PARTICIPLE] = prefix + participle[2:]
        return _Verb(forms, strong=True)


def conjugate(infinitive: str, form: Form) -> Conjugated:
    """A bar settles where the particle ends if both readings exist: voor|komen (occur), voorkomen (prevent)."""
    verb = _verb(infinitive)
    return Conjugated(verb.forms[form], verb.particle)


def before_je(first: str) -> str:
    """The form for ik, as it is written before je or jij: "werk je", but "kun je"."""
    return {"kan": "kun", "zal": "zul"}.get(first, first)


def with_te(infinitive: str) -> str:
    """As in "om aan te vragen"."""
    verb, particle = conjugate(infinitive, Form.INFINITIVE)
    return f"{particle} te {verb}".lstrip()


def takes_zijn(infinitive: str) -> bool:
    """Whether its perfect tense always takes zijn, so that "is gestegen" is no passive."""
    return _verb(infinitive).auxiliary == "zijn"


def may_take_zijn(infinitive: str) -> bool:
    """Also true of verbs that take either auxiliary, such as veranderen."""
    return _verb(infinitive).auxiliary in ("zijn", "both")


@lru_cache(maxsize=20_000)
def analyse(word: str, particle: str = "") -> tuple[Reading, ...]:
    """What a word can be as a verb, likeliest first. `particle` is one that stands apart: analyse("vraagt", "aan")."""
    word = word.lower()
    splits = [(particle, word), *((p, word[len(p) :]) for p in PARTICLES if not particle and word.startswith(p))]
    infinitives = {start + guess for start, rest in splits for guess in _guess_infinitives(rest)}
    return tuple(
        Reading(infinitive, form)
        for infinitive in sorted(infinitives, key=lambda infinitive: (-_attestation(infinitive), infinitive))
        if _attestation(infinitive)
        for form in Form
        if conjugate(infinitive, form).joined == particle + word
    )


def infinitive_of(word: str, form: Form | None = None, particle: str = "") -> str | None:
    """The likeliest infinitive of a word, if it can be that form of a verb."""
    return next((found.infinitive for found in analyse(word, particle) if form in (None, found.form)), None)


def _frequency(word: str) -> float:
    return _frequencies().get(word, 0.0)


@cache
def _frequencies() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict("nl")


def _attestation(infinitive: str) -> float:
    """How common a verb is, by its rarest telling form. Zero for a made-up infinitive."""
    if infinitive in _table():
        return 1 + _frequency(infinitive)
    if re.search(r"(aa|ee|oo|uu)[^aeiouw]en$", infinitive):
        return 0
    verb = _verb(infinitive)
    if verb.forms[Form.INFINITIVE].startswith("ge") and conjugate(infinitive, Form.PARTICIPLE).joined == infinitive:
        return 0  # A participle such as "overgedragen".
    if infinitive.endswith(("den", "ten")) and not _frequency(verb.forms[Form.PAST]):
        return 0  # A past plural such as "stopten", or a noun such as "gedachten".
    present, participle = _frequency(verb.forms[Form.THIRD]), _frequency(conjugate(infinitive, Form.PARTICIPLE).joined)
    rarest = min(_frequency(infinitive), present or participle / 100, participle)
    return rarest and rarest + verb.strong


@cache
def _table() -> dict[str, dict[str, str]]:
    return {row["verb"].replace("|", ""): row for row in read_table("nl/verbs.tsv")}


@lru_cache(maxsize=20_000)
def _verb(infinitive: str) -> _Verb:
    row = _table().get(infinitive)
    particle, _bar, base = (row["verb"] if row else infinitive).rpartition("|")
    if row and row["past"]:
        return _listed(base, particle, row)
    if particle:
        verb = replace(_verb(base), particle=particle)
    else:
        readings = [verb for verb in _readings(base) if not (row and verb.particle)]
        verb = max(readings, key=_evidence)
    return replace(verb, auxiliary=row["auxiliary"]) if row and row["auxiliary"] else verb


def _evidence(verb: _Verb) -> float:
    """How common its participle is. One that is spelt like another form ("omzet", "doorgeven") proves little."""
    participle = verb.forms[Form.PARTICIPLE]
    is_telling = verb.particle or list(verb.forms.values()).count(participle) == 1
    return _frequency(verb.particle + participle) / (1 if is_telling else 200)


def _listed(infinitive: str, particle: str, row: dict[str, str]) -> _Verb:
    forms = _weak(infinitive).forms
    forms.update(zip((Form.FIRST, Form.SECOND, Form.THIRD), row["present"].split(), strict=False))
    forms.update(zip((Form.PAST, Form.PAST_PLURAL), row["past"].split(), strict=True))
    return _Verb({**forms, Form.PARTICIPLE: row["participle"]}, particle, row["auxiliary"], strong=True)


def _readings(infinitive: str) -> Iterator[_Verb]:
    """The ways to take an infinitive apart. The first is right for a verb too rare to be counted."""
    for particle in sorted(PARTICLES, key=lambda particle: (-len(particle), particle)):
        if infinitive.startswith(particle) and _is_base(base := infinitive[len(particle) :]) and _frequency(base):
            verb = _verb(base)
            if not verb.particle:
                yield replace(verb, particle=particle)
    for prefix in _UNSTRESSED + _SOMETIMES_UNSTRESSED:
        if infinitive.startswith(prefix) and _is_base(base := infinitive[len(prefix) :]):
            strong = _verb(base).prefixed(prefix) if _table().get(base, {}).get("past") else None
            yield strong if strong and _frequency(strong.forms[Form.PARTICIPLE]) else _weak(infinitive, ge=False)
    yield _weak(infinitive)


def _is_base(letters: str) -> bool:
    return bool(_LONG_ENOUGH.search(letters))


def _weak(infinitive: str, ge: bool = True) -> _Verb:
    stem = _stem(infinitive)
    # 't Kofschip goes by the infinitive's consonant: verhuizen gives verhuisde.
    ending = "t" if re.search(r"([tkfspx]|[cs]h|sj)en$", infinitive) else "d"
    present = stem if stem.endswith("t") else stem + "t"
    participle = stem if stem.endswith(ending) else stem + ending
    if ge:
        participle = "ge" + {"e": "ë", "i": "ï", "u": "ü"}.get(participle[0], participle[0]) + participle[1:]
        participle = participle.replace("geïj", "geij")
    forms = (infinitive, stem, present, present, f"{stem}{ending}e", f"{stem}{ending}en", participle)
    return _Verb(dict(zip(Form, forms, strict=True)))


def _stem(infinitive: str) -> str:
    short = re.sub(r"[eë]?n$", "", infinitive)
    if re.search(r"([^aeiou])\1$", short):
        return _devoiced(short[:-1])
    if short.endswith("ër"):
        return short[:-2] + "eer"
    if not _OPEN_SYLLABLE.search(short):
        return _devoiced(short)
    long = _devoiced(short[:-1] + short[-2] + short[-1])
    if not re.search(r"[aeiouy].*e[lmnr]$", short):
        return long
    stressed, unstressed = (sum(_frequency(start + stem + end) for start, end in _AFFIXES) for stem in (long, short))
    if stressed == unstressed:
        return long if re.search(r"[^bdgkpt]er$", short) else short
    return long if stressed > unstressed else short


def _devoiced(stem: str) -> str:
    return re.sub(r"z$", "s", re.sub(r"v$", "f", stem))


def _has_ge(forms: dict[Form, str]) -> bool:
    """Whether the participle's ge- was added, as in gegeven but not in genoten."""
    return forms[Form.PARTICIPLE][2:3] != forms[Form.INFINITIVE][2:3] or not forms[Form.INFINITIVE].startswith("ge")


@cache
def _listed_forms() -> dict[str, set[str]]:
    """The infinitives of each listed form. A participle is also there without ge-, as it is after a prefix."""
    found: dict[str, set[str]] = {}
    for infinitive in _table():
        verb = _verb(infinitive)
        for word in (*verb.forms.values(), verb.forms[Form.PARTICIPLE].removeprefix("ge")):
            found.setdefault(word, set()).add(verb.forms[Form.INFINITIVE])
    return found


def _guess_infinitives(word: str) -> Iterator[str]:
    """Generously: `analyse` keeps those that conjugate back into the word."""
    for prefix in ("", *_UNSTRESSED, *_SOMETIMES_UNSTRESSED):
        if word.startswith(prefix):
            yield from (prefix + infinitive for infinitive in _listed_forms().get(word[len(prefix) :], ()))
    if word.endswith("en") and _is_base(word):
        yield word
    bare = re.sub(r"^ge(.)", lambda match: match[1].translate(str.maketrans("ëïü", "eiu")), word)
    for start in {word, bare}:
        for ending in ("", "t", "d", "te", "de", "ten", "den"):
            if start.endswith(ending) and re.search("[aeiouy].", stem := start.removesuffix(ending)):
                single = re.sub(r"([aeou])\1(?=[^aeiou]$)", r"\1", stem)
                voiced = re.sub(r"s$", "z", re.sub(r"f$", "v", single))
                dotted = re.sub(r"(?<=[ie])eer$", "ër", stem)
                yield from (letters + "en" for letters in {stem, stem + stem[-1], single, voiced, dotted})
