# Needs only Python 3.11 or later. Pass flags with ARGS, as in `make up ARGS="--sandbox --port 9000"`.

PYTHON ?= $(shell python3 tools/choose_python.py || echo python3)
BIN := .venv/bin
INSTALLED := .venv/installed
# uv otherwise trusts only the certificates that it was built with.
UV := UV_SYSTEM_CERTS=1 $(BIN)/uv
# A test mostly waits for one process at a time, so two keep two cores busy. WORKERS=0 runs them one by one.
WORKERS ?= 2
PYTEST := $(BIN)/pytest -n $(WORKERS) --dist loadgroup --no-loadscope-reorder

.PHONY: up demo test test-pure test-long lint format generate release lock client compiled chromium promtool installed
.NOTPARALLEL:

up: client
	exec $(BIN)/league up $(ARGS)

demo: client
	exec $(BIN)/league demo $(ARGS)

test: chromium promtool lint client compiled
	$(PYTEST) $(ARGS)

test-pure: $(INSTALLED)
	$(PYTEST) --ignore=tests/system --ignore=tests/browser $(ARGS)

test-long: chromium promtool client compiled
	$(PYTEST) --long $(ARGS)

# The two slow checks take a core each.
lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m tools.check_protos
	$(BIN)/python -m tools.generate --check
	$(BIN)/mypy & mypy=$$!; $(BIN)/python -m tools.web check; web=$$?; wait $$mypy && exit $$web

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

generate: $(INSTALLED)
	$(BIN)/python -m tools.generate

# Pins the contracts, routes and migrations that later changes must keep working.
release: $(INSTALLED)
	$(BIN)/python -m tools.check_protos
	$(BIN)/pytest -q tests/runtime/test_released.py
	$(BIN)/python -m tools.released

# After a change of dependencies in pyproject.toml. ARGS=--upgrade also moves the others to their newest versions.
lock: $(INSTALLED)
	$(UV) pip compile --quiet pyproject.toml --extra dev --universal --python-version 3.11 --generate-hashes \
		--custom-compile-command "make lock" --output-file requirements.lock $(ARGS)

client: $(INSTALLED)
	@$(BIN)/python -m tools.web build

# The `league` command alone, with the locked versions and none of the tools, in a new environment at INTO.
installed: client
	$(if $(INTO),,$(error Name the folder, as in: make installed INTO=/opt/league))
	rm -rf .venv/wheel
	$(BIN)/hatchling build --target wheel --directory .venv/wheel
	$(PYTHON) -m venv --without-pip "$(INTO)"
	$(UV) pip install --quiet --python "$(INTO)/bin/python" --compile-bytecode --link-mode copy \
		--reinstall-package blockzero --constraint requirements.lock .venv/wheel/*.whl

# The tests start hundreds of processes, and where PYTHONDONTWRITEBYTECODE is set each would compile its own source.
compiled: $(INSTALLED)
	@$(BIN)/python -m compileall -q deploy proto runtime services/*/league_*

# The headless shell is the same engine without the browser's own windows, and opens a page for two thirds of the work.
chromium:
	@if command -v chromium-headless-shell >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell; \
	elif ! command -v chromium >/dev/null; then \
		echo "The browser tests need chromium on PATH. On Debian: sudo apt-get install chromium-headless-shell." >&2; \
		echo "make test-pure needs no browser." >&2; exit 1; \
	fi

# conda-forge's Prometheus lacks it. Unpacking Debian's package, unlike installing it, starts no server.
promtool: $(INSTALLED)
	@if command -v promtool >/dev/null || [ -x $(BIN)/promtool ]; then :; \
	elif command -v apt-get >/dev/null; then \
		set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
		if [ "$$(id -u)" = 0 ]; then apt-get update -qq; fi; \
		package=$$(apt-cache search --names-only '^promtool$$' | cut -d' ' -f1); \
		(cd "$$scratch" && apt-get download -qq -o APT::Sandbox::User="$$(id -un)" "$${package:-prometheus}"); \
		dpkg-deb --extract "$$scratch"/*.deb "$$scratch/files"; \
		mv "$$scratch/files/usr/bin/promtool" $(BIN)/promtool; \
	else \
		echo "The tests of the alerts need promtool on PATH. It comes with Prometheus." >&2; exit 1; \
	fi

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one with PYTHON=.")'
	$(PYTHON) -m venv .venv
	@awk '/^[a-z]/ { wanted = /^uv==/ } wanted' requirements.lock > .venv/uv.lock
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes -r .venv/uv.lock

# uv is many times faster, but only pip knows of a mirror that is named in pip's configuration.
# Compiling now keeps restarts quick where PYTHONDONTWRITEBYTECODE is set.
$(INSTALLED): pyproject.toml requirements.lock | $(BIN)/uv
	@echo Installing Python packages into .venv
	@$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode --require-hashes -r requirements.lock \
		|| $(BIN)/python -m pip install --require-hashes -r requirements.lock
	@$(UV) pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation --editable .
	@touch $@
