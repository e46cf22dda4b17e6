from django.apps import AppConfig
from django.db.models.signals import post_delete, pre_delete


class DashboardConfig(AppConfig):
    name = "webapp.dashboard"

    def ready(self) -> None:
        from webapp.dashboard.tallies import forget_letter, note_finished_job

        post_delete.connect(note_finished_job, sender="jobs.Job")
        pre_delete.connect(forget_letter, sender="letters.Letter")
