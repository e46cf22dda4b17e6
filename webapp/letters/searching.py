"""Finding the letters that have a word in their title or text."""

import re

from django.db import connection
from django.db.models import OuterRef, Q, Subquery
from django.db.models.lookups import IsNull

from webapp.letters.models import Block, Letter
from webapp.searching import has

COMMON = 3000
"""A word with this many hits is found sooner by reading letters until the page is full than by listing them all."""


def with_word(word: str) -> Q:
    """A condition on letters. It knows nothing of who may see them."""
    blocks = Block.objects.filter(has("text", word)).order_by()
    # PostgreSQL's index holds runs of three characters.
    if connection.vendor == "postgresql" and re.search(r"[^\W_]{3}", word):
        in_texts = blocks.order_by("-pk").values_list("letter", flat=True)
        in_titles = Letter.objects.filter(has("title", word)).values_list("pk", flat=True)
        if len(hits := [*in_texts[:COMMON], *in_titles[:COMMON]]) < COMMON:
            return Q(pk__in=hits)
    # Not Exists, which PostgreSQL may answer by reading every block of the site first.
    return has("title", word) | Q(IsNull(Subquery(blocks.filter(letter=OuterRef("pk")).values("pk")[:1]), False))
