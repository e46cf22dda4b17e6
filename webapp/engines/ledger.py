from dataclasses import dataclass

from django.db.models import F
from django.utils.translation import gettext as _

from simplify_engine.engines import gpt
from webapp.datasets.locking import one_at_a_time
from webapp.engines.models import Exchange, LanguageModel, Usage
from webapp.letters.models import Letter
from webapp.retention.quotations import lenders_of, note_quotations

MOST_TOKENS = 1_000_000


@dataclass(frozen=True)
class LetterLedger:
    """The GPT engine's ledger for one letter."""

    letter: Letter

    def recall(self, key: str) -> str | None:
        exchanges = Exchange.objects.filter(key=key, letter__team_id=self.letter.team_id)
        return exchanges.values_list("reply", flat=True).last()

    def refusal(self) -> str | None:
        # Read anew before each request, so that switching off also stops a letter that is being drafted.
        now = Letter.objects.select_related("team").filter(pk=self.letter.pk).first()
        if now is None or not now.may_be_sent:
            return _("This letter stays on this server.")
        if Usage.this_month().tokens >= LanguageModel.current().monthly_cap:
            return _("The language model has used up this month's tokens. An admin can raise the cap.")
        return None

    def record(self, exchange: gpt.Exchange) -> None:
        sent = dict(vars(exchange))
        lenders = lenders_of(sent.pop("examples"), self.letter.team_id)
        sent["prompt_tokens"] = _credible(exchange.prompt_tokens, exchange.request)
        sent["completion_tokens"] = _credible(exchange.completion_tokens, exchange.reply)
        tokens = sent["prompt_tokens"] + sent["completion_tokens"]
        with one_at_a_time():
            Usage.objects.filter(pk=Usage.this_month().pk).update(tokens=F("tokens") + tokens)
            if Letter.objects.filter(pk=self.letter.pk).exists():
                stored = Exchange.objects.create(letter=self.letter, destination=self.letter.sends_to, **sent)
                note_quotations(stored, lenders)


def _credible(tokens: int, text: str) -> int:
    """A server that does not count may say -1, or its largest number. A token is at least a character."""
    return tokens if 0 <= tokens <= MOST_TOKENS else len(text)
