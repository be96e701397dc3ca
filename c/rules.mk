# Compiles the core, whole and in part: as SIMD WebAssembly, and without SIMD as the source of plain JavaScript.
CORE_SOURCES := $(shell find c -name '*.c' -not -name wasm.c -not -name sudoku_wings.c -not -path 'c/scan/*' | sort)
CORE_HEADERS := $(shell find c -not -path 'c/scan/*' -name '*.h' -o -name '*.def')
# These run in the inner loops. The SIMD core is all compiled for speed, and the scalar one by this list.
HOT_SOURCES := $(wildcard c/count/packed*.c c/count/general_propagate.c c/links/*.c) c/grid/board.c $(wildcard c/grid/fit*.c) c/grid/digit_sets.c c/grid/subsets.c \
	$(addprefix c/techniques/,wings/bent_search.c wings/guided.c wings/trios.c fish.c sue_de_coq.c search.c shared_work.c chains/als_xz.c chains/forcing_chains.c)

web/generated/names.ts: c/grid/grid.h c/grid/rules.h c/count/count.h

# No -Werror: another Emscripten's warnings must not stop a user's build. The tests' native build has it.
WASM_CFLAGS := -std=c11 -Ic -Wall -Wextra -Wconversion
# The memory never grows, so JavaScript's views of it stay valid. `drain` is the one symbol left for the host.
WASM_LDFLAGS := -O3 --no-entry -sSTANDALONE_WASM -sINITIAL_MEMORY=10MB -sTOTAL_STACK=512KB \
	-sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
# Every browser with SIMD has bulk memory too.
SIMD_FLAGS := -msimd128 -mbulk-memory
BINARYEN = "$$(em-config BINARYEN_ROOT)/bin"
# Unrolled loops would add 4 kB, and no speed.
optimisation = $(if $(filter $(HOT_SOURCES),$<),-O3 -fno-unroll-loops,-Os)

SIMD_OBJECTS := $(CORE_SOURCES:c/%.c=.build/simd/%.o)
$(SIMD_OBJECTS): optimisation = -O3 -fno-unroll-loops

.build/simd/%.o: c/%.c $(CORE_HEADERS) c/rules.mk | build-tools
	@mkdir -p $(@D)
	emcc $(WASM_CFLAGS) $(optimisation) -flto $(SIMD_FLAGS) -c $< -o $@

.build/scalar/%.o: c/%.c $(CORE_HEADERS) c/rules.mk | build-tools
	@mkdir -p $(@D)
	emcc $(WASM_CFLAGS) $(optimisation) -flto -c $< -o $@

.build/core.wasm: c/wasm.c $(SIMD_OBJECTS)
	emcc $(WASM_CFLAGS) $(WASM_LDFLAGS) -flto $(SIMD_FLAGS) $^ -o $@

.build/scalar.wasm: c/wasm.c $(CORE_SOURCES:c/%.c=.build/scalar/%.o)
	emcc $(WASM_CFLAGS) $(WASM_LDFLAGS) -flto $^ -o $@

# The partial cores, which are compiled for size. A call into a file that one lacks traps, and its host then loads a
# larger one, so they never answer differently. The tests hold each against the whole core.
PARTIAL_CORES := $(addprefix .build/,widget.wasm hint.wasm hint-scalar.wasm classic.wasm)

# For the element: all that a post can ask for.
.build/widget.wasm: $(filter-out $(addprefix c/drivers/,generate.c random_grid.c rate.c),$(CORE_SOURCES))

# For `attach`: every technique, on classic boards. The second is for pages whose policy forbids WebAssembly.
.build/hint.wasm .build/hint-scalar.wasm: $(filter-out c/count/general_% c/techniques/clues/% %/rule_wing.c c/judge/% \
	$(addprefix c/grid/,clues.c digit_sets.c fit.c fit_sum.c sums.c) \
	$(addprefix c/drivers/,generate.c random_grid.c rate.c),$(CORE_SOURCES))
.build/hint-scalar.wasm: SIMD_FLAGS :=

# For a plain diagram: the ladder as far as the W-Wing, bent sets and the counter.
.build/classic.wasm: c/api.c $(wildcard c/count/packed*.c c/step/*.c) \
	$(addprefix c/grid/,bits.c board.c geometry.c subsets.c) $(addprefix c/drivers/,check.c ladder.c) \
	$(addprefix c/links/,clash.c grow.c strong_links.c sweep.c) \
	$(addprefix c/techniques/,fish.c rungs.c search.c shared_work.c basics/locked.c basics/singles.c basics/subsets.c \
		$(addprefix chains/,chain.c find_chains.c names.c precheck.c) \
		$(addprefix wings/,bent.c bent_proof.c bent_search.c find_bent_sets.c guided.c trios.c w_wing.c))

.build/hint.wasm .build/hint-scalar.wasm .build/classic.wasm: ONLY = -DCLASSIC_ONLY

# Each gets the level that makes it smallest.
$(PARTIAL_CORES): LEVEL = $(if $(findstring hint,$@),-Oz,-Os)
$(PARTIAL_CORES): c/wasm.c $(CORE_HEADERS) c/rules.mk | build-tools
	@mkdir -p $(@D)
	emcc $(WASM_CFLAGS) $(filter-out %_UNDEFINED_SYMBOLS=0,$(WASM_LDFLAGS)) $(LEVEL) -flto $(SIMD_FLAGS) $(ONLY) \
	  -sLLD_REPORT_UNDEFINED -Wl,--unresolved-symbols=ignore-all -Wno-experimental --oformat=bare $(filter %.c,$^) -o $@
	$(BINARYEN)/wasm-opt -Oz --strip-debug --strip-producers --enable-simd --enable-bulk-memory \
	  --zero-filled-memory --low-memory-unused $@ -o $@

native: .build/classic.wasm

.build/plain.js: .build/scalar.wasm
.build/hint-plain.js: .build/hint-scalar.wasm
.build/scan-plain.js: .build/scan-scalar.wasm
.build/plain.js .build/hint-plain.js .build/scan-plain.js:
	$(BINARYEN)/wasm2js $(if $(findstring hint,$@),-Oz,-O2) --all-features $< -o $@
