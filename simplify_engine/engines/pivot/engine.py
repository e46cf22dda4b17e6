"""The pivot engine: protect, translate, simplify, translate back, restore, and keep what the checks pass."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from simplify_engine.checks.findings import Pair
from simplify_engine.engines.base import Candidate, Engine, Sentence
from simplify_engine.engines.pivot.profiles import DEFAULT_DOMAIN, Profile, Stage, domain_profile
from simplify_engine.engines.pivot.simplifying import adds_denial, best_drafts, simplifications
from simplify_engine.engines.pivot.stand_ins import StandIns
from simplify_engine.engines.pivot.translating import invents_words, translations, wrong_address
from simplify_engine.errors import KlaartaalError, Unavailable
from simplify_engine.glossary.notation import read
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import Knowledge
from simplify_engine.models.translator import MANIFEST
from simplify_engine.text.parsing import Lang, parse_all, shared_parses

MOST_CANDIDATES = 2

Routes = dict[str, tuple[str, ...]]
"""The drafts of one sentence, each with the English sentences that led to it."""


class PivotEngine(Engine):
    name = "pivot"
    writes_freely = True

    def __init__(self, lang: Lang, knowledge: Knowledge, *, domain: str = "", profile: Profile | None = None) -> None:
        """`profile` takes the place of an installed domain's, to try models out."""
        super().__init__(lang, knowledge)
        self.domain = domain or DEFAULT_DOMAIN
        self._given = profile

    def remedy(self) -> str | None:
        try:
            self._profile()
        except KlaartaalError as error:
            return str(error)
        return None

    def draft(self, sentences: Sequence[Sentence]) -> list[list[Candidate]]:
        profile = self._profile()
        glossary = [*profile.glossary, *(read(term.preferred or term.word).words for term in self.knowledge.glossary)]
        sources = [sentence.text for sentence in sentences]
        with shared_parses():
            masks = [StandIns(doc, self.lang, glossary) for doc in parse_all(sources, self.lang)]
            routes = self._routes(profile, list(dict.fromkeys(mask.text for mask in masks if mask.has_words)))
            restored = [
                {_framed(mask.restore(draft), source): via for draft, via in routes.get(mask.text, {}).items()}
                for mask, source in zip(masks, sources, strict=True)
            ]
            best = best_drafts(sources, [list(own) for own in restored], self.lang, MOST_CANDIDATES)
        return [
            [Candidate(draft, self.name, trace=_trace(own[draft], mask)) for draft in drafts]
            for drafts, own, mask in zip(best, restored, masks, strict=True)
        ]

    def _routes(self, profile: Profile, texts: list[str]) -> dict[str, Routes]:
        if self.lang == "nl" and profile.to_english and profile.to_dutch:
            return _through_english(texts, profile.to_english, profile.simplify, profile.to_dutch)
        drafts = _direct(texts, profile.direct) if self.lang == "nl" else simplifications(profile.simplify, texts, "en")
        return {text: dict.fromkeys(own, ()) for text, own in zip(texts, drafts, strict=True)}

    def _profile(self) -> Profile:
        profile = self._given or domain_profile(self.domain)
        if profile is None and self.domain != DEFAULT_DOMAIN:
            message = _("The domain {name} is not installed. Run: klaartaal install_pivot PROFILE.toml --domain {name}")
            raise Unavailable(message.format(name=self.domain))
        profile = profile or Profile()
        if self.lang == "nl" and not (profile.to_english or profile.direct):
            raise Unavailable(_("The translation models are not installed. Run: klaartaal install_pivot"))
        for stage in profile.stages.values():
            if not (Path(stage.model) / MANIFEST).exists():
                message = _("The model {folder} is missing. Install it again with: klaartaal install_pivot")
                raise Unavailable(message.format(folder=stage.model))
        return profile


def _direct(texts: list[str], stage: Stage | None) -> list[list[str]]:
    """When a model's likeliest answer is a copy, its other hypotheses are damaged copies."""
    return [
        [] if own[:1] == [text] else [draft for draft in own if not invents_words(Pair(text, draft))]
        for text, own in zip(texts, simplifications(stage, texts, "nl"), strict=True)
    ]


def _through_english(texts: list[str], there: Stage, middle: Stage | None, back: Stage) -> dict[str, Routes]:
    found = zip(texts, translations(there, texts, "nl", "en"), strict=True)
    english = {text: hypotheses[0] for text, hypotheses in found if hypotheses}
    hard = list(english.values())
    # Only English that did get simpler goes back, so that a mere round trip is never offered.
    simple = best_drafts(hard, simplifications(middle, hard, "en"), "en", MOST_CANDIDATES)

    by_address: dict[frozenset[str], list[tuple[str, str]]] = defaultdict(list)
    for text, versions in zip(english, simple, strict=True):
        by_address[wrong_address(text)] += [
            (text, version) for version in versions if not adds_denial(english[text], version, "en")
        ]
    routes: dict[str, Routes] = defaultdict(dict)
    for avoid, waiting in by_address.items():
        dutch = translations(back, [version for _text, version in waiting], "en", "nl", avoid)
        for (text, version), drafts in zip(waiting, dutch, strict=True):
            for draft in drafts:
                routes[text].setdefault(draft, (english[text], version))
    return routes


def _framed(draft: str, source: str) -> str:
    """Models write whole sentences, also for a heading or an item of a list."""
    if source[:1].islower() and draft[:2].istitle() and draft.split()[0] not in source:
        draft = draft[0].lower() + draft[1:]
    if source[-1:] in (":", ";", ",") and draft[-1] in ".:;,":
        return draft[:-1] + source[-1]
    return draft.removesuffix(".") if source[-1:].isalnum() else draft


def _trace(english: tuple[str, ...], mask: StandIns) -> tuple[tuple[str, str], ...]:
    return tuple(zip((_("In English"), _("In simple English")), map(mask.restore, english), strict=False))
