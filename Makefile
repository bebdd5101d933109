PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo run test lint bench crash screenshot

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pawlor needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	@echo "Installing Pawlor into .venv (about a minute, the first time)..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

demo: setup
	@$(BIN)/pawlor demo $(ARGS)

run: setup
	@exec $(BIN)/pawlor run

test: setup
	$(BIN)/pytest -q -n 4 --dist worksteal $(ARGS)

bench: setup
	$(BIN)/python -m bench $(ARGS)

crash: setup
	$(BIN)/python -m bench.crash $(ARGS)

screenshot: setup
	$(BIN)/pip install --quiet -c constraints.txt -e '.[screenshot]'
	$(BIN)/python docs/screenshot.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
