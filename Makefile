PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
WEB := src/ratingpages/web
JS_BIN := $(abspath $(VENV))/js/node_modules/.bin
JS_TOOLS := @biomejs/biome@2.6.11 typescript@7.1.2

.PHONY: serve site test lint format bench browser setup

serve: $(VENV)/.site
	$(BIN)/mkdocs serve

site: $(VENV)/.site
	$(BIN)/mkdocs build --strict

test: lint browser
	$(BIN)/pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	cd $(WEB) && $(JS_BIN)/biome check --error-on-warnings .
	for project in $(WEB)/tsconfig*.json; do $(JS_BIN)/tsc --checkJs -p $$project || exit 1; done

format: setup
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	cd $(WEB) && $(JS_BIN)/biome check --write .

bench: browser $(VENV)/.bench
	$(BIN)/python -m tests.benchmarks

browser: $(VENV)/.dev
	$(BIN)/python -m tests.browser.chromium

setup: $(VENV)/.dev $(VENV)/.js

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.site: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

$(VENV)/.js: Makefile | $(BIN)/python
	@command -v npm >/dev/null || { echo "npm was not found. Install Node.js, which includes it."; exit 1; }
	npm install --silent --no-package-lock --prefix $(VENV)/js $(JS_TOOLS)
	touch $@
