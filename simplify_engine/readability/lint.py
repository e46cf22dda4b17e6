"""LiNT-II, the readability score that Dutch government uses, by Jenia Kim and Henk Pander Maat.

The formula, the levels and the word lists are theirs: https://github.com/vanboefer/lint_ii.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from simplify_engine.i18n import gettext as _
from simplify_engine.readability.lint_features import LintFeatures, lint_features

__all__ = ["Lint", "LintFeatures", "lint", "lint_features"]

_LEVEL_STARTS = (34, 46, 58)
_STRUGGLING_ADULTS = (14, 29, 53, 78)
"""For each level, in percent."""


@dataclass(frozen=True)
class Lint:
    score: float
    """From 0 to 100. Unlike with Flesch, higher is harder."""

    @classmethod
    def of(cls, features: LintFeatures) -> "Lint | None":
        """None for a text without a verb or a noun, such as a heading."""
        if not (features.rated_words and features.linked_sentences and features.full_sentences and features.nouns):
            return None
        # The authors fitted these weights for spaCy 3.8's parses.
        understood = (
            -11.471733
            + 18.676264 * features.frequency / features.rated_words
            - 1.406996 * features.longest_link / features.linked_sentences
            - 2.583548 * features.density / features.full_sentences
            + 15.459724 * features.concrete_nouns / features.nouns
        )
        return cls(min(100.0, max(0.0, 100 - understood)))

    @property
    def level(self) -> int:
        return bisect_right(_LEVEL_STARTS, self.score) + 1

    @property
    def meaning(self) -> str:
        message = _("About {share} in 100 adults have trouble with a text of this level.")
        return message.format(share=_STRUGGLING_ADULTS[self.level - 1])


def lint(sentences: Sequence[str]) -> Lint | None:
    return Lint.of(sum(lint_features(sentences), LintFeatures()))
