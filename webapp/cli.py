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

    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(_overview())
    else:
        execute_from_command_line(["klaartaal", *sys.argv[1:]])


def _overview() -> str:
    """Our own commands. Django's list buries them among fifty of its own."""
    import django
    from django.core.management import get_commands, load_command_class

    django.setup()
    own = sorted((name, app) for name, app in get_commands().items() if app in ("webapp", "worker"))
    lines = [f"  {name:17}{load_command_class(app, name).help}" for name, app in own]
    footer = "`klaartaal COMMAND --help` gives a command's options, and `klaartaal help` lists Django's commands too."
    return "\n".join(["usage: klaartaal COMMAND …", "", *lines, "", footer])


if __name__ == "__main__":
    main()
