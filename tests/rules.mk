# Linting and testing. The Makefile includes this file, and docs/contributing.md says what each target does.

# Tools are looked up when a recipe runs, since set-up may only just have installed them.
locate = "$$(.ci/locate $(1))"

C_FILES := $(shell find c tests -name '*.[ch]')
C_HEADERS := $(shell find c tests -name '*.h' -o -name '*.def')
NATIVE_FLAGS := -std=c11 -Ic -Wall -Wextra -Wconversion -Werror
TEST_FILES := $(sort $(shell find tests -name '*.test.js'))

.PHONY: test test-quick lint lint-web lint-c lint-python format native soak fuzz mutants lint-tools native-tools test-tools

lint-tools:
	@.ci/setup clang-format clang-tidy

native-tools:
	@.ci/setup clang

test-tools:
	@.ci/setup node npm emcc clang clang-format clang-tidy flake8 mypy chromium firefox webkit

lint: lint-web lint-c lint-python

lint-web: $(GENERATED)
	npx biome ci --colors=off --error-on-warnings
	npx tsc
	$(TSX) tests/browser/floors.js

lint-python:
	@.ci/setup flake8 mypy
	cd c/scan/train && flake8 && mypy

lint-c: $(patsubst %,.build/lint/%.ok,$(C_FILES))

.build/lint/%.ok: % $(C_HEADERS) .clang-format .clang-tidy | lint-tools
	@echo "lint $<"
	@.ci/lint-c $< $(NATIVE_FLAGS)
	@mkdir -p $(@D) && touch $@

format: node_modules/.package-lock.json | lint-tools
	npx biome check --write
	@$(call locate,clang-format) -i $(C_FILES)

# The core as a native program under AddressSanitizer and UndefinedBehaviorSanitizer, and as libFuzzer's target.
SANITIZED := $(NATIVE_FLAGS) -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
NATIVE_SOURCES := $(CORE_SOURCES) tests/native/call.c

native: .build/native/serve .build/native/scan

.build/native/%.o: %.c $(C_HEADERS) | native-tools
	@mkdir -p $(@D)
	@$(call locate,clang) $(SANITIZED) -c $< -o $@

.build/native/serve: $(patsubst %.c,.build/native/%.o,$(NATIVE_SOURCES) tests/native/serve.c)
	@echo "link $@"
	@$(call locate,clang) $(SANITIZED) $^ -o $@

.build/fuzz/core: $(NATIVE_SOURCES) tests/fuzz/core.c $(C_HEADERS) | native-tools
	@echo "link $@"
	@mkdir -p $(@D)
	@$(call locate,clang) $(SANITIZED) -fsanitize=fuzzer $(filter %.c,$^) -o $@

SCAN_NATIVE := $(SCAN_SOURCES) $(SCAN_BORROWS) tests/scan/input.c

.build/native/scan: $(patsubst %.c,.build/native/%.o,$(SCAN_NATIVE) tests/scan/read.c)
	@echo "link $@"
	@$(call locate,clang) $(SANITIZED) $^ -lm -o $@

# The network touches the same memory whatever the input, and would take all the time under the sanitizers.
# Tracing comparisons of pixels only slows the search too.
.build/fuzz/scan: $(filter-out %/network.c,$(SCAN_NATIVE)) tests/fuzz/scan.c .build/bench/c/scan/read/network.o $(C_HEADERS)
	@echo "link $@"
	@mkdir -p $(@D)
	@$(call locate,clang) $(SANITIZED) -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp $(filter-out %.h %.def,$^) -lm -o $@

test: test-tools
	@$(MAKE) --no-print-directory -j2 build lint native library
	$(TSX) --test --test-concurrency=2 --test-reporter=spec $(TEST_FILES)

QUICK_FOLDERS := board chains coach engine explain formats game html page play rules techniques widget words
# These read the bundles, which take about as long to build as all the rest take to run.
NEED_BUNDLES := tests/chains/judge.test.js tests/widget/widget.test.js
QUICK_FILES := $(filter-out $(NEED_BUNDLES),$(wildcard $(QUICK_FOLDERS:%=tests/%/*.test.js)))

test-quick: $(GENERATED)
	$(TSX) --test --test-concurrency=2 --test-reporter=dot $(QUICK_FILES)

POSITIONS ?= 100000
FUZZ_SECONDS ?= 600
FUZZ ?= core scan parsers chains links games

soak: build
	node tests/soak/run.js $(POSITIONS)
	node tests/soak/run.js $$(($(POSITIONS) / 10)) --variants
	node tests/soak/slowest.js

mutants: build native
	$(TSX) tests/soak/mutants.js $(call locate,clang) $(SANITIZED)

fuzz: $(addprefix fuzz-,$(FUZZ))

fuzz-core: build native .build/fuzz/core
	$(TSX) tests/fuzz/corpus.js .build/fuzz/corpus
	.build/fuzz/core -max_total_time=$(FUZZ_SECONDS) -timeout=120 -artifact_prefix=.build/fuzz/ -verbosity=0 \
	  -print_final_stats=1 .build/fuzz/corpus

fuzz-scan: build .build/fuzz/scan
	node tests/fuzz/pictures.js .build/fuzz/pictures
	.build/fuzz/scan -max_total_time=$(FUZZ_SECONDS) -timeout=120 -artifact_prefix=.build/fuzz/ -verbosity=0 \
	  -print_final_stats=1 .build/fuzz/pictures

fuzz-%: build
	$(TSX) tests/fuzz/run.js $* $(FUZZ_SECONDS)

.PHONY: test-git-install
test-git-install: node_modules/.package-lock.json
	node --test tests/package/git-install.js
