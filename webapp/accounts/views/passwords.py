from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from webapp.accounts import resetting
from webapp.accounts.access import Request, admin_required
from webapp.accounts.forms import ForgottenForm
from webapp.accounts.models import User
from webapp.accounts.passwords import replace_password
from webapp.accounts.throttling import remember_browser
from webapp.audit.models import Action, Part
from webapp.audit.trail import record


def change(request: Request) -> HttpResponse:
    form = PasswordChangeForm(request.user, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form, "sign_on": bool(settings.SIGN_ON)})
    replace_password(request.user, form.cleaned_data["new_password1"], request.user)
    update_session_auth_hash(request, request.user)
    messages.success(request, _("Saved."))
    return redirect("inbox")


@admin_required
def set_for(request: Request, pk: int) -> HttpResponse:
    user = get_object_or_404(User, pk=pk, subject="")
    form = SetPasswordForm(user, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/set_password.html", {"form": form})
    replace_password(user, form.cleaned_data["new_password1"], request.user)
    messages.success(request, _("Saved."))
    return redirect("users")


@admin_required
@require_POST
def hand_over_link(request: Request, pk: int) -> HttpResponse:
    user = get_object_or_404(User.objects.with_password(), pk=pk)
    record(request.user, Action.EXPORT, user, Part.PASSWORD)
    return render(request, "accounts/reset_link.html", {"person": user, "link": resetting.link(request, user)})


@login_not_required
def forgotten(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_HOST:
        raise Http404
    form = ForgottenForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/forgotten.html", {"form": form})
    resetting.mail_link(request, form.cleaned_data["email"])
    messages.success(request, _("If an account has this address, a mail is on its way. No mail? Ask an admin."))
    return redirect("login")


class Reset(PasswordResetConfirmView):
    template_name = "accounts/reset.html"

    def get_user(self, uidb64: str) -> User | None:
        user = super().get_user(uidb64)
        return user and User.objects.with_password().filter(pk=user.pk).first()

    def form_valid(self, form: "SetPasswordForm[User]") -> HttpResponse:
        replace_password(form.user, form.cleaned_data["new_password1"], form.user)
        messages.success(self.request, _("Your new password is saved. You can log in with it now."))
        return remember_browser(redirect("login"), form.user)
