from django.urls import path

from webapp.dashboard import views

urlpatterns = [path("dashboard/", views.dashboard, name="dashboard")]
