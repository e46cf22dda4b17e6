"""The `klaartaal` command, which is also manage.py."""

import atexit
import gc
import io
import os
import sys

TEXT_COMMANDS = ("align", "check_pairs", "extract", "readability", "simplify", "substitute")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "webapp.settings"
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's other threads would mostly spin, waiting for work.
    atexit.register(gc.freeze)  # Or Python spends half a second taking the models apart before it exits.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    from django.core.management import execute_from_command_line

    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(_overview())
    elif sys.argv[1] in TEXT_COMMANDS:
        _run_without_site(sys.argv[1])
    else:
        execute_from_command_line(["klaartaal", *sys.argv[1:]])


def _run_without_site(command: str) -> None:
    """Of Django these commands need logging and messages. Loading the site's apps would double a short run."""
    from django.apps import apps
    from django.conf import settings
    from django.core.management import load_command_class
    from django.utils.log import configure_logging

    os.environ.update(DATABASE_URL="", REDIS_URL="")  # In a shell, they may well be another program's.
    configure_logging(settings.LOGGING_CONFIG, settings.LOGGING)
    apps.populate(["webapp"])
    load_command_class("webapp", command).run_from_argv(["klaartaal", *sys.argv[1:]])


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
