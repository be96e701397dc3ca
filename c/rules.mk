# Compiles the core: as SIMD WebAssembly, whole and for the widget, and without SIMD as the source of plain JavaScript.
CORE_SOURCES := $(shell find c -name '*.c' -not -name wasm.c -not -name no_step.c -not -name sudoku_wings.c -not -path 'c/scan/*' | sort)
CORE_HEADERS := $(shell find c -not -path 'c/scan/*' -name '*.h' -o -name '*.def')
# These run in the inner loops. The SIMD core is all compiled for speed, the widget's for size, and the others by this list.
HOT_SOURCES := $(wildcard c/count/packed*.c c/count/general_propagate.c c/links/*.c) c/grid/board.c $(wildcard c/grid/fit*.c) c/grid/digit_sets.c c/grid/subsets.c \
	$(addprefix c/techniques/,wings/bent_search.c wings/guided.c wings/trios.c fish.c sue_de_coq.c search.c shared_work.c chains/als_xz.c chains/forcing_chains.c)

web/generated/names.ts: c/grid/rules.def c/grid/rules.h c/request.def c/count/solution.h

# No -Werror: another Emscripten's warnings must not stop a user's build. The tests' native build has it.
WASM_CFLAGS := -std=c11 -Ic -Wall -Wextra -Wconversion
# The memory never grows, so JavaScript's views of it stay valid. `drain` is the one symbol left for the host.
WASM_LDFLAGS := -O3 --no-entry -sSTANDALONE_WASM -sINITIAL_MEMORY=10MB -sTOTAL_STACK=512KB \
	-sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
# Every browser with SIMD has bulk memory too.
SIMD_FLAGS := -msimd128 -mbulk-memory
# Unrolled loops would add 4 kB, and no speed.
optimisation = $(if $(filter $(HOT_SOURCES),$<),-O3 -fno-unroll-loops,-Os)

SIMD_OBJECTS := $(CORE_SOURCES:c/%.c=.build/simd/%.o)
WIDGET_OBJECTS := $(CORE_SOURCES:c/%.c=.build/small/%.o)
SCALAR_OBJECTS := $(CORE_SOURCES:c/%.c=.build/scalar/%.o)

$(SIMD_OBJECTS): optimisation = -O3 -fno-unroll-loops

.build/simd/%.o: c/%.c $(CORE_HEADERS) c/rules.mk | build-tools
	@mkdir -p $(@D)
	emcc $(WASM_CFLAGS) $(optimisation) -flto $(SIMD_FLAGS) -c $< -o $@

.build/small/%.o: c/%.c $(CORE_HEADERS) c/rules.mk | build-tools
	@mkdir -p $(@D)
	emcc $(WASM_CFLAGS) -Os -flto $(SIMD_FLAGS) -c $< -o $@

.build/scalar/%.o: c/%.c $(CORE_HEADERS) c/rules.mk | build-tools
	@mkdir -p $(@D)
	emcc $(WASM_CFLAGS) $(optimisation) -flto -c $< -o $@

.build/core.wasm: c/wasm.c $(SIMD_OBJECTS)
	emcc $(WASM_CFLAGS) $(WASM_LDFLAGS) -flto $(SIMD_FLAGS) $^ -o $@

.build/widget.wasm: c/wasm.c $(WIDGET_OBJECTS)
	emcc $(WASM_CFLAGS) $(WASM_LDFLAGS) -Os -flto $(SIMD_FLAGS) -DWITHOUT_GENERATOR $^ -o $@

# The core of a classic diagram: the ladder as far as the W-Wing, bent sets and the counter. A call into any other
# file traps, and the host then loads a whole core, so the two never answer differently.
CLASSIC_SOURCES := c/api.c c/count/count.c $(wildcard c/count/packed*.c c/step/*.c) \
	$(addprefix c/grid/,bits.c board.c geometry.c subsets.c) $(addprefix c/search/,check.c ladder.c) \
	$(addprefix c/links/,clash.c grow.c strong_links.c sweep.c) \
	$(addprefix c/techniques/,fish.c rungs.c search.c shared_work.c basics/locked.c basics/singles.c basics/subsets.c \
		$(addprefix chains/,chain.c find_chains.c names.c precheck.c) \
		$(addprefix wings/,bent.c bent_proof.c bent_search.c find_bent_sets.c guided.c trios.c w_wing.c))

# These find nothing on a classic board, and must say so rather than trap.
VARIANT_FINDERS = $(shell grep -ho '^void find_[a-z_]*' c/techniques/clues/*.c c/techniques/wings/rule_wing.c | cut -c6-)

# Links the rule's C files as a part of the core, at the optimisation $(1). The finders $(2) then find nothing.
define link_partial_core
@mkdir -p $(@D)
emcc $(WASM_CFLAGS) $(filter-out %_UNDEFINED_SYMBOLS=0,$(WASM_LDFLAGS)) $(1) -flto $(SIMD_FLAGS) -DCLASSIC_WINGS_ONLY -DWITHOUT_GENERATOR \
  $(2:%=-D%=find_no_step) \
  -sLLD_REPORT_UNDEFINED -Wl,--unresolved-symbols=ignore-all -Wno-experimental --oformat=bare $(filter %.c,$^) -o $@
"$$(em-config BINARYEN_ROOT)/bin/wasm-opt" -Oz --strip-debug --strip-producers --enable-simd --enable-bulk-memory \
  --zero-filled-memory $@ -o $@
endef

.build/classic.wasm: c/wasm.c c/no_step.c $(CLASSIC_SOURCES) $(CORE_HEADERS) c/rules.mk | build-tools
	$(call link_partial_core,-Os,$(VARIANT_FINDERS))

# tests/native/builds.test.js holds it against the whole core.
native: .build/classic.wasm

.build/scalar.wasm: c/wasm.c $(SCALAR_OBJECTS)
	emcc $(WASM_CFLAGS) $(WASM_LDFLAGS) -flto $^ -o $@

.build/plain.js: .build/scalar.wasm
	"$$(em-config BINARYEN_ROOT)/bin/wasm2js" -O2 --all-features $< -o $@
