// The reader's WebAssembly module: one scanner in static memory. web/scan/module.ts is the other side.
#include "scan/scan.h"

#include <stddef.h>

#define EXPORT(name) __attribute__((export_name(#name), used)) exported_##name

_Static_assert(offsetof(Result, reading.marks) == 32 && offsetof(Result, reading.values) == 194, "layout");
_Static_assert(offsetof(Result, reading.variant) == 519 && sizeof(Result) == 1168, "layout");
_Static_assert(STRAIGHT_SIDE == 864 && STRIP_AREA == 262144, "layout");
_Static_assert(WEIGHT_BYTES <= sizeof(Pixel) * STRIP_AREA, "the weights arrive in the strip");

static Scanner scanner;

Pixel *EXPORT(strip)(void) { return scanner.intake.strip; }
Result *EXPORT(result)(void) { return &scanner.result; }
Straightened *EXPORT(straightened)(void) { return &scanner.grid; }

void EXPORT(init)(void) { scanner_init(&scanner, (const uint8_t *)scanner.intake.strip); }
void EXPORT(begin)(int width, int height) { begin_picture(&scanner.intake, width, height); }
void EXPORT(take)(int rows) { take_rows(&scanner.intake, rows); }

// Corners that the host knows come in the result.
Verdict EXPORT(scan)(bool has_corners) { return scan(&scanner, has_corners ? scanner.result.corners : NULL); }
