PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Some shells export HOST as the machine's name, so only `make run HOST=...` changes it.
HOST := 127.0.0.1
PORT ?= 8000
UV ?= uv

PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: run test test-thorough lint lint-js format openapi test-clients test-browser test-lowest bench chaos soak mutate fuzz pin

run: $(VENV)/.run
	exec $(BIN)/tarot-arbiter serve --host $(HOST) --port $(PORT)

test: $(VENV)/.dev
	$(PYTEST) -m "not thorough"

test-thorough: $(VENV)/.dev
	$(PYTEST) -m thorough

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache --no-logo

lint-js:
	npx --yes @biomejs/biome@2.6.11 lint --config-path .ci/biome.json --error-on-warnings api/tarot_api/pages tests/browser

format: $(VENV)/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

openapi: $(VENV)/.run
	$(BIN)/python -m tarot_api.openapi.spec openapi/openapi.json

test-clients: $(VENV)/.dev $(VENV)-clients/.ready
	CLIENT_TOOLS=$(abspath $(VENV)-clients/bin) $(BIN)/pytest tests/clients

test-browser: $(VENV)/.dev $(VENV)/.browser
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/browser

test-lowest: $(VENV)/.dev
	$(BIN)/python -m tests.tools.lowest

# The peer is under a noncommercial licence: it is only ever installed apart, as a baseline.
bench: $(VENV)/.dev
	$(BIN)/pytest tests/benchmarks --benchmark-columns=min,median,ops
	-test -d $(VENV)/peer || $(BIN)/pip install --quiet --no-deps --target $(VENV)/peer magmacrunch-tarot==0.1.1
	PYTHONPATH=$(VENV)/peer $(BIN)/python -m tests.benchmarks.library
	PYTHONPATH=$(VENV)/peer $(BIN)/python -m tests.benchmarks.stand_in
	for name in endings sheets tournaments costliest throughput; do $(BIN)/python -m tests.benchmarks.$$name || exit; done

chaos: $(VENV)/.dev
	$(BIN)/python -m tests.tools.chaos

HANDS ?= 100000
soak: $(VENV)/.dev
	$(BIN)/python -m tests.tools.soak $(HANDS)

SECONDS_EACH ?= 60
fuzz: $(VENV)/.dev $(VENV)/.deep
	for reader in card json text sheet; do $(BIN)/python -m tests.tools.fuzz $$reader $(SECONDS_EACH) || exit; done

mutate: $(VENV)/.dev $(VENV)/.deep
	$(BIN)/python -m tests.tools.mutate

# Rewrites requirements/ from pyproject.toml. Delete a file first to move its pins forward.
COMPILE := $(UV) pip compile --quiet --universal --no-header --no-annotate --python-version 3.11
pin:
	$(COMPILE) pyproject.toml -o requirements/run.txt
	$(COMPILE) --group dev -c requirements/run.txt -o requirements/dev.txt
	$(COMPILE) --group clients -o requirements/clients.txt
	for group in browser deep; do \
		$(COMPILE) --group $$group -c requirements/run.txt -c requirements/dev.txt -o requirements/$$group.txt || exit; \
	done

$(VENV)/.run: requirements/run.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r requirements/run.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

$(VENV)/.%: requirements/%.txt $(VENV)/.run
	$(BIN)/pip install --quiet -r $<
	@touch $@

# The generators need other versions of httpx and ruff than the tests do.
$(VENV)-clients/.ready: requirements/clients.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	@touch $@
