#include "judge/judge.h"

#include "drivers/ladder.h"
#include "techniques/wings/bent.h"
#include "techniques/wings/w_wing.h"

// No wing has more cells than two almost locked sets of eight and a whole house.
enum { LARGEST_PATTERN = 25 };

// Lists, for each digit, two of its cells that don't see each other.
static void reject_as_unrestricted(Rejection *rejection, const Board *board, CellSet cells, DigitSet digits) {
  reject_cells(rejection, REJECTION_UNRESTRICTED, NO_BITS, digits);
  EACH_DIGIT(digit, digits) {
    CellSet holders = cells & board->holding[digit];
    EACH_CELL(cell, holders) {
      CellSet unseen = holders & ~peers_of(board, cell) & ~only(cell);
      if (none(unseen)) continue;
      list_cells(rejection, only(cell) | only(first(unseen)));
      break;
    }
  }
}

static void judge_bent_set(Search *search, CellSet cells, Rejection *rejection) {
  const Board *board = search->board;
  DigitSet digits = digits_in(board, cells), unrestricted = unrestricted_digits(board, cells);
  if (bit_count(digits) != count(cells)) {
    reject_cells(rejection, bit_count(digits) > count(cells) ? REJECTION_TOO_MANY_DIGITS : REJECTION_TOO_FEW_DIGITS,
                 cells, digits);
    return;
  }
  CellSet core = padded_core(board, cells);
  Technique inner = any(core) ? name_of_set(board, core) : NO_TECHNIQUE;
  if (several_bits(unrestricted) && inner == NO_TECHNIQUE) {
    reject_as_unrestricted(rejection, board, cells, unrestricted);
  } else if (any(core)) {
    reject_cells(rejection, REJECTION_PADDED, cells & ~core, digits_in(board, core));
    rejection->core = core;
    rejection->technique = inner;
  } else {
    Technique technique = bent_set_technique(board, cells);
    DigitSet removable = unrestricted ? unrestricted : digits;
    if (technique == NO_TECHNIQUE)
      reject_cells(rejection, REJECTION_NAKED_SUBSET, cells, digits);
    else if (!report_bent_set(search, technique, cells))
      reject_for_no_target(rejection, technique, cells, cells & holding_any(board, removable), removable);
  }
}

static void report_w_or_reject(Search *search, WPair pair, House link, Rejection *rejection) {
  const Board *board = search->board;
  CellSet ends = only(pair.a) | only(pair.b), pattern = ends | (places_in(board, link, pair.x));
  if (any(w_targets(board, pair)))
    report_w_wing(search, pair, link);
  else
    reject_for_no_target(rejection, w_wing_technique(board, pair, link), pattern, ends, bit(pair.y));
}

static void judge_pair(Search *search, CellSet cells, Rejection *rejection) {
  const Board *board = search->board;
  Cell a = first(cells), b = first(cells & ~only(a));
  DigitSet digits = digits_in(board, cells), useful = 0;
  if (!is_w_pair(board, a, b)) {
    bool naked_pair = bit_count(digits) == 2 && board->candidates[a] == board->candidates[b];
    reject_cells(rejection, naked_pair ? REJECTION_NAKED_SUBSET : REJECTION_TOO_FEW_CELLS, cells, digits);
    return;
  }
  EACH_DIGIT(x, digits) useful |= any(w_targets(board, w_pair(board, a, b, x))) ? bit(x) : 0;
  reject_cells(rejection, REJECTION_NO_LINK, cells, useful ? useful : digits);
  EACH_DIGIT(x, digits) {
    House link = best_w_link(board, w_pair(board, a, b, x));
    if (link != NO_HOUSE) report_w_or_reject(search, w_pair(board, a, b, x), link, rejection);
  }
}

// The other cells are meant as the pair's link if they lie in one house and all hold one of its digits.
static void judge_pair_with_link(Search *search, Cell a, Cell b, CellSet others, Rejection *rejection) {
  const Board *board = search->board;
  // A selection with as many digits as cells was more likely meant as a bent set.
  bool replaceable = rejection->code == REJECTION_TOO_MANY_DIGITS || rejection->code == REJECTION_TOO_FEW_DIGITS;
  EACH_DIGIT(x, board->candidates[a]) {
    if (!within(others, board->holding[x]) || !houses_holding(board, others)) continue;
    WPair pair = w_pair(board, a, b, x);
    House link = NO_HOUSE;
    EACH_HOUSE(house, houses_holding(board, others)) {
      // Where a line and a box both hold the link, it is the line's, as in best_w_link.
      if (link == NO_HOUSE && same(others, places_in(board, house, x)) && house_links_pair(board, pair, house))
        link = house;
    }
    if (link != NO_HOUSE) {
      report_w_or_reject(search, pair, link, rejection);
      replaceable = false;
    } else if (replaceable && within(others, peers_of(board, a) | peers_of(board, b))) {
      reject_cells(rejection, REJECTION_WRONG_LINK, others, board->candidates[a]);
      rejection->core = only(a) | only(b);
    }
  }
}

// Whether the reason says no more than that the cells are far from any bent set.
static bool is_vague(const Board *board, CellSet cells, Word code) {
  if (code != REJECTION_UNRESTRICTED)
    return code == REJECTION_TOO_MANY_DIGITS || code == REJECTION_TOO_FEW_DIGITS || code == REJECTION_TOO_MANY_CELLS;
  // Each digit of a bent set is in two cells or more.
  EACH_CELL(cell, cells) {
    if (board->candidates[cell] & ~digits_in(board, cells & ~only(cell))) return true;
  }
  return false;
}

bool judge(Search *search, const Board *board, CellSet cells, Rejection *rejection) {
  search_open(search, board, true, true);
  int size = count(cells);
  reject_cells(rejection, size > LARGEST_WING ? REJECTION_TOO_MANY_CELLS : REJECTION_TOO_FEW_CELLS, cells, 0);
  if (!within(cells, board->open)) {
    reject_cells(rejection, REJECTION_FILLED_CELL, cells & ~board->open, 0);
    return false;
  }
  if (size == 2) {
    judge_pair(search, cells, rejection);
  } else if (size >= SMALLEST_WING && size <= LARGEST_WING) {
    judge_bent_set(search, cells, rejection);
    EACH_CELL(a, size > 3 ? cells : NO_BITS) {
      EACH_CELL(b, cells) {
        if (a < b && is_w_pair(board, a, b)) judge_pair_with_link(search, a, b, cells & ~only(a) & ~only(b), rejection);
      }
    }
  }
  // Of the wings that are chains, only one across a rule has as few as three cells.
  int fewest = SMALLEST_WING + none(cells & board->geometry->paired);
  if (size < fewest || size > LARGEST_PATTERN) return search->listed > 0;
  run_chain_wings(search, cells, size == SMALLEST_WING ? RULE_WING : GUESS);
  if (search->listed) return true;
  if (is_vague(board, cells, rejection->code)) explain_near_miss(search, board, cells, rejection);
  return false;
}
