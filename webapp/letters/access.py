"""Finding a letter's parts. What somebody may not see does not exist for her."""

from django.shortcuts import get_object_or_404

from webapp.accounts.access import Request
from webapp.letters.models import Block, Letter


def letter_or_404(request: Request, pk: int, **conditions: bool) -> Letter:
    return get_object_or_404(Letter.objects.visible_to(request.user).select_related("team"), pk=pk, **conditions)


def block_or_404(request: Request, pk: int) -> Block:
    visible = Block.objects.filter(letter__team__in=request.user.visible_teams())
    return get_object_or_404(visible.select_related("letter"), pk=pk)
