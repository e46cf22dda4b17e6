PYTHON ?= python3
BIN := .venv/bin
CATALOGUES := simplify_engine/locale/nl/LC_MESSAGES

.PHONY: run stack test test-stack test-train lint messages requirements

run: .venv/requirements.txt
	$(BIN)/python manage.py serve

# The site on PostgreSQL, Redis and Celery. Needs Debian's postgresql and redis-server.
stack: .venv/requirements.txt
	$(BIN)/python manage.py stack

test: .venv/requirements-dev.txt
	$(BIN)/python -m pytest

# Without the tests that use no database, or start the ones that they need.
ON_STACK := tests/webapp tests/worker tests/browser --ignore tests/webapp/commands --ignore tests/webapp/backups \
	--ignore tests/browser/test_municipality.py
test-stack: .venv/requirements-dev.txt
	$(BIN)/python manage.py stack --temporary $(BIN)/python -m pytest $(ON_STACK)

# The tests that need PyTorch, which gets an environment of its own on top of the usual one.
test-train: .venv/requirements-train.txt
	.venv/train/bin/python -m pytest -m train

lint: .venv/requirements-dev.txt
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

# Collects new messages into the .po files and compiles them. Needs GNU gettext.
messages: $(patsubst $(CATALOGUES)/%.po,messages-%,$(wildcard $(CATALOGUES)/*.po))
	$(BIN)/python manage.py makemessages --locale nl --no-location --no-obsolete --no-wrap \
		--ignore simplify_engine --ignore tests --ignore docs --ignore "requirements*"
	cd webapp && ../$(BIN)/python ../manage.py compilemessages --locale nl

messages-%:
	xgettext --from-code=UTF-8 --no-location --omit-header --output=- $$(find simplify_engine/$* -name '*.py' | sort) \
		| msgmerge --quiet --no-fuzzy-matching $(CATALOGUES)/$*.po - \
		| msgattrib --no-obsolete --no-wrap --force-po --output-file=$(CATALOGUES)/$*.po
	msgfmt --check-format --output-file=$(CATALOGUES)/$*.mo $(CATALOGUES)/$*.po

# Pins what pyproject.toml asks for. Needs uv.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --no-emit-package pip
requirements:
	$(PIN) pyproject.toml --output-file requirements.txt
	$(PIN) --group dev --constraint requirements.txt --output-file requirements-dev.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

# A copy of each list of requirements marks that it is installed.
.venv/requirements.txt: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --disable-pip-version-check --no-cache-dir --requirement $<
	cp $< $@

.venv/requirements-dev.txt: requirements-dev.txt .venv/requirements.txt
	$(BIN)/python -m pip install --disable-pip-version-check --no-cache-dir --requirement $<
	cp $< $@

PACKAGES := import sysconfig; print(sysconfig.get_path("purelib"))
.venv/requirements-train.txt: requirements-train.txt .venv/requirements-dev.txt
	$(BIN)/python -m venv .venv/train
	$(BIN)/python -c '$(PACKAGES)' > "$$(.venv/train/bin/python -c '$(PACKAGES)')/usual.pth"
	.venv/train/bin/python -m pip install --disable-pip-version-check --constraint requirements.txt --requirement $<
	cp $< $@
