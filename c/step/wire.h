// Writes answers as bytes, for a host to read in the same order (web/engine/core/wire.ts).
// A list is its length and then its items. Cells, digits, houses and words are a byte each, and 255 is none.
#pragma once

#include "step/step.h"

// No step or other answer is longer than this.
enum { WIRE_RECORD_LIMIT = 240 * 1024 };

uint8_t *put_list(uint8_t *out, const uint8_t *items, int length);
uint8_t *put_cells(uint8_t *out, CellSet cells);
uint8_t *put_digits(uint8_t *out, DigitSet digits);
uint8_t *put_claim(uint8_t *out, Claim claim);
uint8_t *put_step(uint8_t *out, const Step *step);
