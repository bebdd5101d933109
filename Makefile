PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: install setup demo run test browser-test lint bench crash screenshot

setup: .venv/installed-dev

install: .venv/installed

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pawlor needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Pawlor into .venv (under a minute, the first time)..."
	@$(INSTALL) -e .
	@touch $@

# An extra from pyproject.toml: dev or browser.
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Pawlor and its $* tools into .venv..."
	@$(INSTALL) -e '.[$*]'
	@touch $@ .venv/installed

demo: .venv/installed
	@$(BIN)/pawlor demo $(ARGS)

run: .venv/installed
	@exec $(BIN)/pawlor run

# Where bytecode is not kept, each worker would spend seconds compiling the tests and pytest's plugins again.
test: setup
	@$(BIN)/python -m compileall -q bot cogs db engine seeds
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 3 --dist worksteal $(ARGS)

browser-test: setup .venv/installed-browser
	$(BIN)/pytest -q -n 2 tests/browser $(ARGS)

bench: setup
	$(BIN)/python -m bench $(ARGS)

crash: setup
	$(BIN)/python -m bench.crash $(ARGS)

screenshot: .venv/installed-browser
	$(BIN)/python -m docs.screenshot

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
