PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint

run: .venv/installed
	@$(BIN)/puzzlebot

test: .venv/installed-dev
	@$(BIN)/python -c 'from solvers.compte.search import warm_up; warm_up()'  # Compile once for all.
	$(BIN)/pytest --quiet --numprocesses 3 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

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
