import hashlib
import secrets
from datetime import timedelta

from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import User
from webapp.audit.models import Action, Via
from webapp.audit.trail import record
from webapp.letters.models import Letter

USE_NOTED_EVERY = timedelta(minutes=10)


def _digest(secret: str) -> str:
    """A secret is 256 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


class TokenQuerySet(models.QuerySet["Token"]):
    def visible_to(self, user: User) -> "TokenQuerySet":
        return self.all() if user.is_admin else self.filter(user=user)

    def with_secret(self, secret: str) -> "Token | None":
        return self.filter(digest=_digest(secret)).select_related("user").first()


class Token(models.Model):
    """Lets a program act as its user. A revoked one is kept, since the audit trail names it."""

    user = models.ForeignKey(User, models.PROTECT, "+", verbose_name=_("account"))
    name = models.CharField(_("name"), max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    ending = models.CharField(max_length=4)
    """The secret's last characters, by which to tell which token a system has."""
    created_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    valid_through = models.DateField(_("valid up to and including"), null=True, blank=True)
    revoked_at = models.DateTimeField(null=True)
    used_at = models.DateTimeField(null=True)

    objects = TokenQuerySet.as_manager()

    class Meta:
        verbose_name = _("API token")

    def __str__(self) -> str:
        return self.name

    def issue(self) -> str:
        """Saves it, and gives its secret. Nobody can get at that afterwards."""
        secret = f"klaartaal_{secrets.token_hex(32)}"
        self.digest, self.ending = _digest(secret), secret[-4:]
        self.save()
        return secret

    @transaction.atomic
    def revoke(self, by: User | None, via: Via = Via.PAGE) -> None:
        Token.objects.filter(pk=self.pk).update(revoked_at=timezone.now())
        record(by, Action.DELETE, self, via=via)

    @property
    def has_expired(self) -> bool:
        return self.valid_through is not None and self.valid_through < timezone.localdate()

    @property
    def is_valid(self) -> bool:
        return not (self.revoked_at or self.has_expired)

    def note_use(self) -> None:
        now = timezone.now()
        if self.used_at is None or now - self.used_at > USE_NOTED_EVERY:
            Token.objects.filter(pk=self.pk).update(used_at=now)


class Allowance(models.Model):
    """What is left of an account's rate limit. It is one number, so that one statement can check and spend it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=10)
    full_at = models.FloatField(default=0)
    """When it will be whole again, in seconds since the epoch. Each call puts that off a little."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "kind"], name="one_allowance_of_a_kind")]

    def __str__(self) -> str:
        return f"allowance {self.pk}"


class Submission(models.Model):
    """What a case system said of a letter when it sent it in."""

    letter = models.OneToOneField(Letter, models.CASCADE, primary_key=True)
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    reference = models.CharField(max_length=200, blank=True, db_index=True)
    key = models.CharField(max_length=200, blank=True)
    """Its Idempotency-Key."""
    fingerprint = models.CharField(max_length=64)
    """Of the whole request, to tell a retry from another letter under the same key."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "key"], condition=~models.Q(key=""), name="one_letter_per_key")
        ]

    def __str__(self) -> str:
        return f"submission of letter {self.pk}"
