#include "grid/board.h"

// A branch for each cell or candidate would cost more than many a search.
void board_init(Board *restrict board, const Geometry *geometry, const uint8_t values[CELLS],
                const uint16_t *candidates) {
  uint8_t first_eight[CELLS], ninth_and_open[CELLS];
  for (Cell cell = 0; cell < CELLS; cell++) {
    DigitSet digits = (candidates ? candidates[cell] : ALL_DIGITS) & ALL_DIGITS * !values[cell];
    board->values[cell] = values[cell];
    board->candidates[cell] = (uint16_t)digits;
    first_eight[cell] = (uint8_t)digits;
    ninth_and_open[cell] = (uint8_t)(digits >> 8 | (Mask)!values[cell] << 1);
  }
  for (Digit digit = 0; digit < 8; digit++) board->holding[digit] = bytes_with_bit(first_eight, CELLS, digit);
  board->holding[8] = bytes_with_bit(ninth_and_open, CELLS, 0);
  board->open = bytes_with_bit(ninth_and_open, CELLS, 1);
  board->geometry = geometry;
  board->givens = NO_BITS;
  board->givens_known = false;

  CellSet excluded[DIGITS] = {0};
  EACH_CELL(cell, ALL_CELLS & ~board->open) excluded[values[cell] - 1] |= peers_of(board, cell);
  for (Digit digit = 0; digit < DIGITS; digit++) board_remove(board, excluded[digit], digit);
}

void board_keep(Board *kept, const Board *board, CellSet cells) {
  uint8_t values[CELLS] = {0};
  EACH_CELL(cell, cells) values[cell] = board->values[cell];
  board_init(kept, board->geometry, values, 0);
}

void board_remove(Board *board, CellSet cells, Digit digit) {
  EACH_CELL(cell, cells & board->holding[digit]) board->candidates[cell] &= (uint16_t)~bit(digit);
  board->holding[digit] &= ~cells;
}

void board_place(Board *board, Cell cell, Digit digit) {
  for (Digit other = 0; other < DIGITS; other++) board->holding[other] &= ~only(cell);
  board->candidates[cell] = 0;
  board->values[cell] = (uint8_t)(digit + 1);
  board->open &= ~only(cell);
  board_remove(board, peers_of(board, cell), digit);
}

CellSet board_repeats(const Board *board) {
  CellSet filled_with[DIGITS + 1] = {0}, repeats = NO_BITS;
  EACH_CELL(cell, ALL_CELLS & ~board->open) {
    CellSet twins = filled_with[board->values[cell]] & peers_of(board, cell);
    if (any(twins)) repeats |= twins | only(cell);
    filled_with[board->values[cell]] |= only(cell);
  }
  return repeats;
}

const Constraint *clash_between(const Board *board, Cell a, Digit x, Cell b, Digit y) {
  EACH_CLUE_CONSTRAINT(line, board) {
    if (line->kind != PAIR_LINE || !within(only(a) | only(b), line->cells)) continue;
    for (const uint8_t *cell = line->order; cell + 1 < line->order + line->size; cell++) {
      if (cell[0] == a && cell[1] == b && !(line->table.next[x] & bit(y))) return line;
      if (cell[0] == b && cell[1] == a && !(line->table.next[y] & bit(x))) return line;
    }
  }
  return 0;
}
