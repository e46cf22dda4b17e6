from django.apps import AppConfig
from django.db.models.signals import post_delete


class DashboardConfig(AppConfig):
    name = "webapp.dashboard"

    def ready(self) -> None:
        from webapp.dashboard.tallies import forget_after_job

        post_delete.connect(forget_after_job, sender="jobs.Job")
