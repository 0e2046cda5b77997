# Each target installs what it needs, system packages included. Options go in ARGS:
#   make run ARGS="--mode practice"

# uv fetches a Python of its own if the machine has none of these.
PYTHON ?= >=3.11,<3.14
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --constraint constraints.txt

RUN_PACKAGES := python3-venv libportaudio2 libasound2-plugins
TEST_PACKAGES := pulseaudio pulseaudio-utils kamailio baresip-core chromium chromium-headless-shell systemd iproute2 \
	systemd-container dbus procps espeak-ng cage xwayland grim libpam-systemd

.PHONY: run quick silent test lint bench arm install constraints run-packages test-packages

run: .venv/installed
	@$(BIN)/parlour run --or-demo $(ARGS)

# This is the loop to work in.
quick: .venv/test-installed test-packages
	$(BIN)/pytest --quiet --numprocesses 2 --dist loadfile -m 'not sound and not slow' $(ARGS)

# Every test that needs no live sound.
silent: .venv/test-installed test-packages
	$(BIN)/pytest --quiet --numprocesses 3 --dist loadfile -m 'not sound' $(ARGS)

# Live sound comes last and apart, since a busy machine drops samples.
test: lint test-packages
	$(BIN)/parlour models
	$(BIN)/pytest --numprocesses 3 --dist loadfile --ignore tests/room $(ARGS)
	$(BIN)/pytest --numprocesses 2 --dist loadgroup tests/room $(ARGS)

lint: .venv/test-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy
	bench/arm.sh resolve

# DATA is a folder of real voices, as docs/measurements.md describes.
bench: .venv/test-installed test-packages
	@./system-packages.sh gcc python3-dev portaudio19-dev  # the peer's PyAudio is built from source
	$(BIN)/python -m bench.voice $(if $(DATA),--data $(DATA)) $(ARGS)

arm: .venv/test-installed
	bench/arm.sh

install:
	sudo systemd/install.sh $(ARGS)

constraints: .venv/installed
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt

run-packages:
	@./system-packages.sh $(RUN_PACKAGES)

test-packages: run-packages
	@./system-packages.sh $(TEST_PACKAGES)

$(BIN)/uv: | run-packages
	python3 -m venv --clear .venv-uv
	.venv-uv/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt uv
	.venv-uv/bin/uv venv --quiet --clear --python '$(PYTHON)' .venv
	.venv-uv/bin/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt uv
	rm -r .venv-uv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/uv
	@echo "Installing Parlour into .venv"
	$(INSTALL) --editable .
	@touch $@

.venv/test-installed: .venv/installed
	$(INSTALL) --editable '.[test]'
	@touch $@
