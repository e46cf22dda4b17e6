from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _


class Team(models.Model):
    """A department. Its letters and what was learned from them are seen by its members and by admins."""

    name = models.CharField(_("name"), max_length=100, unique=True)
    second_reader = models.BooleanField(_("a colleague must approve each letter before it is sent"), default=False)
    sends_to = models.CharField(max_length=255, blank=True)
    """The language model's host that an admin allowed. If the site gets another, the team is off again."""

    class Meta:
        ordering = ["name"]
        verbose_name = _("team")

    def __str__(self) -> str:
        return self.name

    def readers(self) -> models.QuerySet["User"]:
        return User.objects.with_rights().filter(models.Q(teams=self) | models.Q(role=Role.ADMIN)).distinct()


class Role(models.TextChoices):
    NONE = "none", _("No rights")
    EDITOR = "editor", _("Editor")
    ADMIN = "admin", _("Admin")


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))

    def with_rights(self) -> models.QuerySet["User"]:
        return self.filter(is_active=True).exclude(role=Role.NONE)

    def with_password(self) -> models.QuerySet["User"]:
        """Those who may reset one. It must not be a way around the sign-on provider."""
        return self.filter(is_active=True, subject="")

    def waiting(self) -> models.QuerySet["User"]:
        """Those who have signed on, and see nothing until an admin gives them a role."""
        return self.filter(is_active=True, role=Role.NONE)


class User(AbstractBaseUser):
    """Never deleted, only switched off, since revisions and approvals name their author."""

    username = models.CharField(_("username"), max_length=150, unique=True)
    name = models.CharField(_("name"), max_length=150, blank=True)
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.EDITOR)
    teams = models.ManyToManyField(Team, verbose_name=_("teams"), related_name="members", blank=True)
    is_active = models.BooleanField(_("may log in"), default=True)
    email = models.EmailField(_("e-mail address"), blank=True)
    issuer = models.CharField(max_length=255, blank=True)
    subject = models.CharField(max_length=255, blank=True)
    """Who she is to the sign-on provider. A name or an address can pass to someone else; these two cannot."""
    link_mailed_at = models.DateTimeField(null=True, editable=False)

    objects = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        ordering = ["username"]
        verbose_name = _("user")
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], condition=~models.Q(subject=""), name="one_sign_on")
        ]

    def __str__(self) -> str:
        return self.name or self.username

    @classmethod
    def normalize_username(cls, username: str) -> str:
        return super().normalize_username(username).lower()

    @property
    def signs_on(self) -> bool:
        return bool(self.subject)

    @property
    def has_rights(self) -> bool:
        """Without them she may see nothing, not even what every team shares."""
        return self.is_active and self.role != Role.NONE

    @property
    def is_admin(self) -> bool:
        return self.role == Role.ADMIN

    def manages(self, uploader_id: int) -> bool:
        """Whether she may delete, or send elsewhere, what that user uploaded."""
        return self.is_admin or self.pk == uploader_id

    def visible_teams(self) -> models.QuerySet[Team]:
        if not self.has_rights:
            return Team.objects.none()
        return Team.objects.all() if self.is_admin else self.teams.all()

    def colleagues(self) -> models.QuerySet["User"]:
        """Those who can see some of the letters that this user can."""
        related = models.Q(teams__in=self.visible_teams()) | models.Q(role=Role.ADMIN)
        return User.objects.with_rights().filter(related).distinct()
