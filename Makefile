PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo test lint weights

setup: .venv/ready

.venv/ready: requirements.txt pyproject.toml
	PYTHON=$(PYTHON) bash .ci/setup
	touch $@

demo: setup
	$(BIN)/anyscreen run -d docs/examples/library.html $(if $(DISPLAY),--headed) \
	  'Log in as sam with password hunter2, search for "tides", click Reserve next to The Salt Path, set Branch to Harbour Street, turn on Email me when it arrives and confirm'

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

test: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

weights: setup
	$(BIN)/python -m anyscreen.agent.learning.synthetic policy/pointer/weights
