PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# A file's tests stay on one worker, so that what they share is built once.
PYTEST := $(BIN)/pytest --numprocesses auto --dist loadfile
WEB := src/ratingpages/web
JS_BIN := $(abspath $(VENV))/js/node_modules/.bin
JS_TOOLS := @biomejs/biome@2.6.11 typescript@7.1.2 esbuild@0.28.2 @mdn/browser-compat-data@8.1.9

.PHONY: serve site test quick lint format bench browser setup

serve: $(VENV)/.site
	$(BIN)/mkdocs serve

site: $(VENV)/.site
	$(BIN)/mkdocs build --strict

test: lint browser
	$(PYTEST)

quick: lint
	$(PYTEST) --ignore tests/browser -m "not slow" --hypothesis-profile quick

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	cd $(WEB) && $(JS_BIN)/biome check --error-on-warnings .
	for project in $(WEB)/tsconfig*.json; do $(JS_BIN)/tsc --checkJs -p $$project || exit 1; done
	PATH="$(JS_BIN):$$PATH" $(BIN)/python -m tests.oldest_browser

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
