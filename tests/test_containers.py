"""No Docker engine runs in these tests. They keep the Dockerfile and compose.yaml in step with the product."""

import json
import re
import subprocess
import sys
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import yaml
from django.core.management import get_commands, load_command_class
from django.urls import reverse

from webapp.jobs.models import QUEUES

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
COMPOSE = (ROOT / "compose.yaml").read_text()
SERVICES = yaml.safe_load(COMPOSE)["services"]
OURS = {name: service for name, service in SERVICES.items() if "build" in service}


def options_of(service):
    name, *arguments = [re.sub(r"\$\{\w+:-(.*)\}", r"\1", word) for word in service["command"]]
    return load_command_class(get_commands()[name], name).create_parser("klaartaal", name).parse_args(arguments)


def test_every_command_is_understood_and_every_queue_has_a_worker_without_a_gpu():
    options = {name: options_of(service) for name, service in OURS.items()}
    usual = [options[name] for name, service in OURS.items() if "profiles" not in service]
    assert sorted(queue for each in usual for queue in getattr(each, "queues", [])) == sorted(QUEUES)
    assert all(f" AS {service['build']['target']}\n" in DOCKERFILE for service in OURS.values())


def test_every_setting_is_one_that_the_product_reads():
    source = "".join(path.read_text() for name in ("simplify_engine", "webapp") for path in (ROOT / name).rglob("*.py"))
    named = set(re.findall(r"KLAARTAAL_\w+|\w+_URL", DOCKERFILE + COMPOSE))
    assert len(named) > 5 and not [name for name in named if f'"{name}"' not in source]


def test_the_image_gets_what_the_package_is_built_from_and_nothing_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = [*project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"], project["project"]["readme"]]
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if not line.startswith("#")]
    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule[0] == "!"} == {*needed, "pyproject.toml", "requirements.txt"}
    assert f"python:{project['project']['requires-python'].removeprefix('>=')}-" in DOCKERFILE


def test_the_image_has_the_programs_that_formats_are_tested_with():
    tested = set(re.findall(r"(?:libreoffice|tesseract|fonts)-[\w-]+", (ROOT / ".ci/run").read_text()))
    assert tested and tested <= set(DOCKERFILE.split())


def test_nothing_is_open_to_the_network_runs_as_root_or_has_a_default_secret():
    assert all(port.startswith("127.0.0.1:") for service in SERVICES.values() for port in service.get("ports", []))
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.MULTILINE) == ["10001"]
    assert set(re.findall(r"\$\{\w*(?:PASSWORD|KEY)(..)", COMPOSE)) == {":?"}
    assert {"log_min_error_statement=panic", "log_error_verbosity=terse"} <= set(SERVICES["postgres"]["command"])


@pytest.mark.parametrize(("status", "exit_code"), [(200, 0), (503, 1)])
def test_the_health_check_passes_only_if_the_site_says_so(status, exit_code):
    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status if self.path == reverse("healthz") else 404)
            self.end_headers()

    _python, *arguments = json.loads(re.search(r"^HEALTHCHECK .* CMD (.*)", DOCKERFILE, re.MULTILINE)[1])
    with HTTPServer(("127.0.0.1", 0), Site) as site:
        threading.Thread(target=site.handle_request, daemon=True).start()
        check = subprocess.run([sys.executable, *arguments], env={"KLAARTAAL_PORT": str(site.server_port)})
    assert check.returncode == exit_code
