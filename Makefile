TSX := node --import tsx
WEB_SOURCES := $(shell find web -type f -not -path 'web/generated/*')
GENERATED := web/generated/words/common.ts web/generated/styles/viewer.ts web/generated/names.ts web/generated/wasm.ts

.PHONY: all build run clean build-tools
all: build library-if-possible

build: build-tools dist/types/index.d.ts

run: build
	@.ci/open index.html

build-tools:
	@.ci/setup node npm emcc

node_modules/.package-lock.json: package-lock.json | build-tools
	@echo "Installing the npm packages into node_modules"
	npm ci --include=dev --no-global --ignore-scripts --no-audit --no-fund

web/generated/names.ts: $(shell find c -name '*.def') web/build/names.ts node_modules/.package-lock.json
	$(TSX) web/build/names.ts

web/generated/words/common.ts: $(shell find web/words) web/build/words.ts web/build/catalogues.ts node_modules/.package-lock.json
	$(TSX) web/build/words.ts

web/generated/wasm.ts: $(addprefix .build/,core.wasm widget.wasm classic.wasm hint.wasm scan.wasm plain.js hint-plain.js scan-plain.js) \
	c/scan/weights.bin web/build/cores.ts node_modules/.package-lock.json
	$(TSX) web/build/cores.ts

web/generated/styles/viewer.ts: $(filter %.css web/board/%.ts,$(WEB_SOURCES)) web/build/styles.ts web/generated/words/common.ts node_modules/.package-lock.json
	$(TSX) web/build/styles.ts

dist/index.js: $(GENERATED) $(WEB_SOURCES) $(wildcard index.html)
	$(TSX) web/build/dist.ts

dist/types/index.d.ts: dist/index.js
	$(TSX) web/build/types.ts

clean:
	rm -rf dist .build web/generated

include c/rules.mk
include c/scan/rules.mk
include c/library.mk
include tests/rules.mk
include tests/bench/rules.mk
include tests/recipes/rules.mk
