"""The `klaartaal` command, which is also manage.py."""

import io
import os
import sys


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "webapp.settings"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    from django.core.management import execute_from_command_line

    execute_from_command_line(["klaartaal", *sys.argv[1:]])


if __name__ == "__main__":
    main()
