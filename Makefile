PYTHON ?= python3
BIN := .venv/bin
# Tests wait about a third of their time, so three workers fill two cores.
# By default the files with the fewest tests go last. Those are the slowest, and would leave a worker idle.
PYTEST := $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

# Containers often set this, and then each process that a test starts compiles the same modules.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup demo tools lint check test docs weights gpu-check

setup: .venv/ready

.venv/ready: requirements.txt pyproject.toml
	$(PYTHON) .ci/bootstrap.py

demo:
	$(PYTHON) .ci/bootstrap.py demo

# Each tool is looked for on disk, and only what is missing is fetched.
tools: setup
	$(BIN)/python -m tests.support.tools

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

check: lint
	$(BIN)/python -m tests.support.tools --quick
	$(PYTEST) --quick --quiet -rfE

test: setup
	$(MAKE) --jobs 2 --no-print-directory lint tools
	$(PYTEST)

# It does no setup, so that it also runs where there is no network and a Python already has torch.
GPU_REPORT ?= build/gpu-check.json
gpu-check:
	PYTHONPATH="tests/typeroot$${PYTHONPATH:+:$$PYTHONPATH}" $(or $(wildcard $(BIN)/python),$(PYTHON)) \
		-m tests.benchmarks.gpu_check --out "$(GPU_REPORT)"

docs: setup
	$(BIN)/mkdocs build --strict

# The weights to start from, which know only synthetic apps.
START ?= .tools/starting-weights

.tools/starting-weights:
	mkdir -p .tools
	git archive --prefix=$@/ --output=$@.tar 36b5f23:policy/pointer/weights
	tar -xf $@.tar && rm $@.tar

weights: setup $(START)
	$(BIN)/python -m tests.corpus record training tuning
	$(BIN)/python -m tests.corpus teach policy/pointer/weights --from $(START)
