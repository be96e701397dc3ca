#include "techniques/wings/w_wing.h"

static CellSet link_cells(const Board *board, WPair pair, House house) { return places_in(board, house, pair.x); }

bool house_links_pair(const Board *board, WPair pair, House house) {
  CellSet places = link_cells(board, pair, house);
  return within(places, peers_of(board, pair.a) | peers_of(board, pair.b)) &&
         !within(places, peers_of(board, pair.a)) && !within(places, peers_of(board, pair.b));
}

House best_w_link(const Board *board, WPair pair) {
  House best = NO_HOUSE;
  int fewest = CELLS;
  CellSet near_a = board->holding[pair.x] & peers_of(board, pair.a),
          near_b = board->holding[pair.x] & peers_of(board, pair.b);
  EACH_HOUSE(house, houses_meeting(board, near_a & ~near_b) & houses_meeting(board, near_b & ~near_a)) {
    CellSet places = link_cells(board, pair, house);
    if (!within(places, near_a | near_b) || count(places) >= fewest) continue;
    best = house;
    fewest = count(places);
  }
  return best;
}

Technique w_wing_technique(const Board *board, WPair pair, House link) {
  return count(link_cells(board, pair, link)) == 2 ? W_WING : GROUPED_W_WING;
}

static void prove_w_wing(Step *step, const Board *board, WPair pair, CellSet places, House link) {
  CellSet pincers = only(pair.a) | only(pair.b);
  Claim near_a = {places & peers_of(board, pair.a), pair.x}, near_b = {places & ~peers_of(board, pair.a), pair.x};
  step->head.digits = bit(pair.x) | bit(pair.y);
  add_cells(step, pincers);
  add_cells(step, near_a.cells);
  add_cells(step, near_b.cells);
  add_mark(step, ROLE_PINCER, pincers, 0);
  add_mark(step, ROLE_Z, pincers, bit(pair.y));
  add_mark(step, ROLE_LINK, places, bit(pair.x));
  add_houses(step, HOUSE_ROLE_BASE, house_bit(link));

  add_strong_link(step, candidate_claim(pair.a, pair.y), candidate_claim(pair.a, pair.x), in_set(only(pair.a)));
  add_weak_link(step, candidate_claim(pair.a, pair.x), near_a);
  add_strong_link(step, near_a, near_b, in_house(link));
  add_weak_link(step, near_b, candidate_claim(pair.b, pair.x));
  add_strong_link(step, candidate_claim(pair.b, pair.x), candidate_claim(pair.b, pair.y), in_set(only(pair.b)));

  add_claim(step, FACT_IS, BASIS_ASSUMED, near_a);
  add_claim(step, FACT_IS, BASIS_CELL, candidate_claim(pair.a, pair.y));
  add_claim(step, FACT_IS, BASIS_ASSUMED, near_b);
  add_claim(step, FACT_IS, BASIS_CELL, candidate_claim(pair.b, pair.y));
}

void report_w_wing(Search *search, WPair pair, House link) {
  const Board *board = search->board;
  CellSet places = link_cells(board, pair, link);
  Step *step = begin_step(search, w_wing_technique(board, pair, link));
  add_removals(step, w_targets(board, pair), pair.y);
  step->head.effort = count(places);
  if (needs_proof(search)) prove_w_wing(step, board, pair, places, link);
  report_step(search);
}

void find_w_wings(Search *search, Technique technique) {
  const Board *board = search->board;
  CellSet later = two_candidate_cells(board);
  EACH_CELL(a, later) {
    later &= ~only(a);
    EACH_CELL(b, w_partners(board, a, later)) {
      EACH_DIGIT(x, board->candidates[a]) {
        WPair pair = w_pair(board, a, b, x);
        House link = any(w_targets(board, pair)) ? best_w_link(board, pair) : NO_HOUSE;
        if (link == NO_HOUSE) continue;
        if (technique == NO_TECHNIQUE || technique == w_wing_technique(board, pair, link))
          report_w_wing(search, pair, link);
      }
    }
  }
}
