PYTHON ?= python3
PORT ?= 8000
SMTP_PORT ?= 2525
BIN := .venv/bin
# With it, each of the site's processes would compile every module again at each start.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint bench

run: export PBEM_DATA ?= $(CURDIR)/data
run: .venv/has-site
	@exec $(BIN)/pbem run --port $(PORT) --smtp-port $(SMTP_PORT)

test: .venv/has-tools
	$(BIN)/pytest -n 2 --dist worksteal $(TESTS)

lint: .venv/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-tools
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pbem needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

.venv/has-site: pyproject.toml | $(BIN)/pip
	@echo "Installing pbem into .venv"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-tools: pyproject.toml | $(BIN)/pip
	@echo "Installing pbem and its test tools into .venv"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/has-site
