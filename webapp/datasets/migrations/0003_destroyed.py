from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("datasets", "0002_exports_and_last_change")]

    operations = [migrations.AddField("export", "destroyed", models.BooleanField(default=False))]
