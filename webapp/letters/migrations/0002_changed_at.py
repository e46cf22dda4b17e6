from typing import Any

from django.db import migrations, models
from django.db.models.functions import Coalesce
from django.utils import timezone


def from_the_latest_revision(apps: Any, schema_editor: Any) -> None:
    revisions = apps.get_model("review", "Revision").objects.filter(alignment__letter=models.OuterRef("pk"))
    latest = models.Subquery(revisions.order_by("-pk").values("created_at")[:1])
    apps.get_model("letters", "Letter").objects.update(changed_at=Coalesce(latest, "created_at"))


class Migration(migrations.Migration):
    dependencies = [("letters", "0001_initial"), ("review", "0001_initial")]

    operations = [
        migrations.AddField("letter", "changed_at", models.DateTimeField(default=timezone.now)),
        migrations.RunPython(from_the_latest_revision, migrations.RunPython.noop),
    ]
