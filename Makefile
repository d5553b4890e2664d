PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
DEV := $(VENV)/.installed-dev

.PHONY: demo test lint bench docs gallery references

demo: $(INSTALLED)
	$(BIN)/pigtickler demo

test: $(DEV)
	$(BIN)/pytest -n auto

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: $(DEV)
	$(BIN)/python benchmarks/run.py

docs: $(INSTALLED)
	$(BIN)/python docs/key_tables.py

gallery: $(INSTALLED)
	$(BIN)/python docs/gallery.py

references: $(DEV)
	RENEW_REFERENCES=1 $(BIN)/pytest -n auto tests/aids/test_reference_images.py -k look_as

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(INSTALLED): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

$(DEV): $(INSTALLED)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
