PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
DEV := $(VENV)/.installed-dev

NODE := $(VENV)/node
BROWSER_TOOLS := $(NODE)/.installed
FOLDER ?= $(HOME)/Documents/Pig Tickler

.PHONY: studio demo test lint bench docs gallery references trials phrases

studio: $(INSTALLED)
	$(BIN)/pigtickler studio "$(FOLDER)"

demo: $(INSTALLED)
	$(BIN)/pigtickler demo

test: $(DEV)
	@$(MAKE) --silent $(BROWSER_TOOLS) || echo "axe-core could not be installed, which takes npm."
	$(BIN)/pytest -n auto --dist worksteal -rs

lint: $(DEV) $(BROWSER_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NODE)/node_modules/.bin/biome check --error-on-warnings

bench: $(DEV)
	$(BIN)/python benchmarks/run.py $(FLAGS)

docs: $(INSTALLED)
	$(BIN)/python docs/key_tables.py

gallery: $(DEV)
	$(BIN)/python docs/gallery.py

references: $(DEV)
	RENEW_REFERENCES=1 $(BIN)/pytest -n auto tests/aids/test_reference_images.py -k look_as

phrases: $(DEV)
	$(BIN)/python tests/wording/extraction.py

trials: $(INSTALLED)
	$(BIN)/python tests/game/trials.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(INSTALLED): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

$(DEV): $(INSTALLED)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

$(BROWSER_TOOLS): | $(BIN)/python
	npm install --silent --no-save --no-package-lock --prefix $(NODE) axe-core@4 @biomejs/biome@2.6
	touch $@
