"""METEOR (Banerjee and Lavie, 2005), as the municipal paper describes it: exact and stemmed matches, no synonyms.

The paper names no implementation. Its SARI is that of Hugging Face, whose METEOR is NLTK's, averaged over
sentences. So this is too, with NLTK's tokeniser and Porter's stemmer, though both were made for English.
"""

from collections.abc import Sequence
from statistics import fmean

from simplify_engine.evaluation.sari import References
from simplify_engine.text.sentences import split_sentences


class _NoSynonyms:
    """Stands in for the English WordNet, which NLTK would need a download for."""

    def synsets(self, word: str) -> list[object]:
        return []


def meteor(drafts: Sequence[str], references: References) -> float:
    from nltk.translate.meteor_score import meteor_score

    return 100 * fmean(
        meteor_score([_tokens(rewrite) for rewrite in rewrites], _tokens(draft), wordnet=_NoSynonyms())
        for draft, rewrites in zip(drafts, references, strict=True)
    )


def _tokens(text: str) -> list[str]:
    from nltk.tokenize import NLTKWordTokenizer

    # The tokeniser parts a full stop from its word only at the end of what it is given.
    return [token for sentence in split_sentences(text) for token in NLTKWordTokenizer().tokenize(sentence.of(text))]
