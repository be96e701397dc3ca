// "4 and 7 fill r8c79, unless r8c1 takes one" says of the rest of row 8 that it needs all the other digits, unless
// r8c1 is 4 or 7. So each of those others is in the rest, which keeps it out of r8c79 just as the hidden pair does.
#include "judge/written_chain.h"

// The digits that the link beyond a node is about, or all of them at a chain's end.
static DigitSet digits_beyond(const WrittenChain *chain, int index) {
  return index < 0 || index >= chain->count ? ALL_DIGITS : chain->nodes[index].digits;
}

static void rewrite(const Board *board, WrittenChain *chain, int at_set, int at_spare) {
  WrittenNode *set = &chain->nodes[at_set], *spare = &chain->nodes[at_spare];
  CellSet cells = set->cells & board->open, spares = spare->cells & board->open & ~cells;
  DigitSet hidden = set->digits, strays = digits_in(board, spares) & hidden;
  DigitSet ousted = digits_in(board, cells) & ~hidden & digits_beyond(chain, 2 * at_set - at_spare);
  if (!several_bits(hidden) || count(cells) != bit_count(hidden) || !strays || !ousted || spare->digits & ~hidden)
    return;
  EACH_HOUSE(house, houses_holding(board, cells | spares)) {
    CellSet rest = house_cells(board, house) & board->open & ~cells;
    if (any(rest & ~spares & holding_any(board, hidden))) continue;
    // A spare cell with several of the digits loses them all by taking another, which the rest then can't have.
    if (several_bits(strays)) {
      strays = digits_in(board, spares) & ~hidden & digits_beyond(chain, 2 * at_spare - at_set);
      rest &= ~spares;
    }
    if (!strays || none(rest)) return;
    set->cells = spare->cells = rest;
    set->digits = ousted;
    spare->digits = strays;
    return;
  }
}

void rewrite_hidden_sets(const Board *board, WrittenChain *chain) {
  for (int link = 0; link + 1 < chain->count; link++) {
    if (!chain->nodes[link].strong) continue;
    rewrite(board, chain, link + 1, link);
    rewrite(board, chain, link, link + 1);
  }
}
