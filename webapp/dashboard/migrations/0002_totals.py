from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("dashboard", "0001_initial"), ("letters", "0003_for_a_city")]

    operations = [
        migrations.RemoveField("tally", "state"),
        migrations.CreateModel(
            name="Total",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("team", models.ForeignKey(on_delete=models.CASCADE, related_name="+", to="accounts.team")),
                ("start", models.DateField()),
                ("is_month", models.BooleanField()),
                ("figures", models.JSONField(null=True)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("is_month", "team", "start"), name="one_total")],
            },
        ),
    ]
