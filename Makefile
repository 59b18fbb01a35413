PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Each test of the real process would otherwise compile the whole bot again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run web test test-without-browser test-in-browser lint

run: .venv/installed
	@$(BIN)/puzzlebot

web: .venv/installed
	@$(BIN)/puzzlebot web

test: .venv/installed-dev
	@$(BIN)/python -c 'from solvers.compte.search import warm_up; warm_up()'  # Compile once for all.
	@$(MAKE) --jobs 2 test-without-browser test-in-browser

test-without-browser: .venv/installed-dev
	$(BIN)/pytest --quiet --numprocesses 4 --dist worksteal --ignore tests/browser

# These have a process of their own, so that they share one Chromium and one bot.
test-in-browser: .venv/installed-dev
	$(BIN)/pytest --quiet -rfEs tests/browser

lint: .venv/installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/tsc
	node_modules/.bin/biome ci --error-on-warnings .

node_modules: package.json
	@command -v npm >/dev/null || { echo "Checking the web page needs Node.js 20 or later, with npm." >&2; exit 1; }
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "puzzlebot needs Python 3.11 or later. Name one: make run PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing puzzlebot into .venv (about a minute, once)..." >&2
	@$(INSTALL) --editable . >&2
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing puzzlebot and its test tools into .venv..." >&2
	@$(INSTALL) --editable '.[dev]' >&2
	@touch $@ .venv/installed
