from django.urls import path

from webapp.engines import views

urlpatterns = [
    path("status/connection/", views.try_connection, name="try-connection"),
    path("letters/<int:pk>/sent/", views.sent, name="sent"),
]
