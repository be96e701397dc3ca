# The core as a static library for this machine. docs/api.md says how to use it.
LIBRARY := .build/libsudoku_wings.a
LIBRARY_OBJECTS := $(patsubst c/%.c,.build/library/%.o,$(CORE_SOURCES) c/sudoku_wings.c)
# Emscripten brings a clang on Debian. Elsewhere the system's compiler will do.
LIBRARY_CC ?= $$(.ci/locate clang 2>/dev/null || echo $(CC))
LIBRARY_CFLAGS ?= -O2

.PHONY: library library-if-possible
library: $(LIBRARY)

# The page and the package don't need the library, so a machine that can't compile it still builds them.
library-if-possible:
	@$(MAKE) --no-print-directory $(LIBRARY) || echo "The C library was left out: it needs clang, or gcc 12, and ar."

.build/library/%.o: c/%.c $(CORE_HEADERS)
	@mkdir -p $(@D)
	@$(LIBRARY_CC) -std=c11 -Ic -fPIC -fvisibility=hidden $(LIBRARY_CFLAGS) -c $< -o $@

# As one object whose other names are local, it can't clash with a program's. Apple's linker does that unasked.
$(LIBRARY): $(LIBRARY_OBJECTS)
	@echo "archive $@"
	@$(LIBRARY_CC) -r -nostdlib $^ -o .build/library/all.o
	@[ "$$(uname -s)" = Darwin ] || objcopy --localize-hidden .build/library/all.o
	@rm -f $@ && $(AR) rcs $@ .build/library/all.o
