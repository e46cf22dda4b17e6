"""Any number of verified pairs from a few thousand sentences, for measuring a site that has been in use for years."""

import re
from collections.abc import Sequence
from random import Random

_SWAPS = (
    "echter>maar, tevens>ook, momenteel>nu, reeds>al, middels>met, inzake>over, conform>volgens, circa>ongeveer, "
    "diverse>verschillende, gedurende>tijdens, indien>als, derhalve>daarom, eveneens>ook, uitsluitend>alleen, "
    "ontvangen>krijgen, ontvangt>krijgt, realiseren>maken, verstrekken>geven, starten>beginnen, start>begint, "
    "locatie>plek, woning>huis, woningen>huizen, huidige>bestaande, met name>vooral, onder meer>onder andere, "
    "in het kader van>voor, met betrekking tot>over, ten behoeve van>voor, daarnaast>ook, bovendien>ook"
)
_PLAINER = dict(swap.split(">") for swap in _SWAPS.split(", "))
_HARD = re.compile(rf"\b(?:{'|'.join(_PLAINER)})\b")
_ASIDE = re.compile(r" \([^()\d]*\)| (?:zeer|nog|wel|juist|inmiddels|namelijk)(?= )")
_NOUN = re.compile(r"\b(?:de|het|een|van|voor) ([a-z]{5,})\b")
_STANDARD = (
    ("{name} dient uiterlijk {day} € {amount} te voldoen.", "{name} moet uiterlijk {day} € {amount} betalen."),
    ("Op {day} hebben wij uw aanvraag ontvangen.", "Op {day} hebben wij uw aanvraag gekregen."),
    ("Het openstaande bedrag bedraagt € {amount}.", "U moet nog € {amount} betalen."),
    ("Voor vragen kunt u zich tot {day} wenden tot {name}.", "Met vragen kunt u tot {day} terecht bij {name}."),
)
_NAMES = ("Anna Bos", "Peter Kok", "Fatima Amrani", "Jan de Wit", "Mei Lin", "Sem Visser", "Eva Dekker", "Ali Demir")
_MONTHS = ("januari", "maart", "april", "juni", "september", "november")


def pairs(sentences: Sequence[str], count: int, seed: int = 0) -> list[tuple[str, str]]:
    """Source and simple text, each source different. A fifth are standard sentences with other names and facts."""
    random = Random(seed)
    nouns = [noun for sentence in sentences for noun in _NOUN.findall(sentence)] or ["aanvraag"]
    made: dict[str, str] = {}
    while len(made) < count:
        if random.random() < 0.2:
            made.setdefault(*_standard(random))
        elif (source := _varied(random.choice(sentences), nouns, random)) not in made:
            made[source] = _edited(source, nouns, random)
    return list(made.items())


def _standard(random: Random) -> tuple[str, str]:
    facts = {
        "name": random.choice(_NAMES),
        "day": f"{random.randint(1, 28)} {random.choice(_MONTHS)} {random.randint(2020, 2030)}",
        "amount": f"{random.randint(10, 999)},{random.randint(0, 99):02}",
    }
    source, simple = random.choice(_STANDARD)
    return source.format(**facts), simple.format(**facts)


def _varied(sentence: str, nouns: Sequence[str], random: Random) -> str:
    sentence = re.sub(r"[1-8]", lambda _digit: str(random.randint(1, 8)), sentence)
    return _with_other_nouns(sentence, 0.6, nouns, random)


def _edited(source: str, nouns: Sequence[str], random: Random) -> str:
    """As editors do: most hard words go, some asides, and now and then a word is changed on a whim."""
    simple = _HARD.sub(lambda hard: _PLAINER[hard[0]] if random.random() < 0.8 else hard[0], source)
    simple = _ASIDE.sub(lambda aside: "" if random.random() < 0.3 else aside[0], simple)
    if random.random() < 0.7:
        simple = re.sub(r", (maar|en|want|dus) ", lambda link: f". {link[1].title()} ", simple)
    return _with_other_nouns(simple, 0.2, nouns, random)


def _with_other_nouns(text: str, share: float, nouns: Sequence[str], random: Random) -> str:
    def other(found: re.Match[str]) -> str:
        return found[0].removesuffix(found[1]) + random.choice(nouns) if random.random() < share else found[0]

    return _NOUN.sub(other, text)
