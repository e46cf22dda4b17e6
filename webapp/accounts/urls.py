from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from webapp.accounts import views

urlpatterns = [
    path("login/", LoginView.as_view(template_name="accounts/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("start/<str:token>/", views.make_first_admin, name="first-admin"),
    path("password/", views.change_password, name="change-password"),
    path("users/", views.users, name="users"),
    path("users/new/", views.add_user, name="add-user"),
    path("users/<int:pk>/", views.edit_user, name="edit-user"),
    path("users/<int:pk>/password/", views.set_password, name="set-password"),
    path("teams/new/", views.edit_team, name="add-team"),
    path("teams/<int:pk>/", views.edit_team, name="edit-team"),
]
