from django.contrib.auth.views import LogoutView
from django.urls import path

from webapp.accounts.views import entering, passwords, sign_on, users

urlpatterns = [
    path("login/", entering.Login.as_view(), name="login"),
    path("login/sign-on/", sign_on.depart, name="sign-on"),
    path("login/signed-on/", sign_on.arrive, name="signed-on"),
    path("login/forgotten/", passwords.forgotten, name="forgotten-password"),
    path("login/reset/<str:uidb64>/<str:token>/", passwords.Reset.as_view(), name="reset-password"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("start/<str:token>/", entering.make_first_admin, name="first-admin"),
    path("session/", entering.still_logged_in, name="session"),
    path("password/", passwords.change, name="change-password"),
    path("connect/", sign_on.connect, name="connect"),
    path("users/", users.overview, name="users"),
    path("users/new/", users.add_user, name="add-user"),
    path("users/<int:pk>/", users.edit_user, name="edit-user"),
    path("users/<int:pk>/password/", passwords.set_for, name="set-password"),
    path("users/<int:pk>/link/", passwords.hand_over_link, name="password-link"),
    path("teams/new/", users.edit_team, name="add-team"),
    path("teams/<int:pk>/", users.edit_team, name="edit-team"),
]
