// Tells which named technique a chain is.
#include "techniques/chains/chain.h"

static bool repeats_itself(const Chain *chain) {
  for (int i = 1; i < 2 * chain->length; i++) {
    for (int j = 0; j < i; j++) {
      if (chain->nodes[i] == chain->nodes[j] || (i / 2 != j / 2 && chain->links[i / 2] == chain->links[j / 2]))
        return true;
    }
  }
  return false;
}

static HouseSet shared_houses(const Board *board, const Node *a, const Node *b) {
  return houses_holding(board, a->cells | b->cells);
}

// ROWS or COLUMNS for a strong link in a line, and 0 for one in any other house.
static HouseSet direction_of(const StrongLink *link) {
  HouseSet house = house_bit(link->ground.house);
  return house & ROWS ? ROWS : house & COLUMNS ? COLUMNS : 0;
}

static HouseSet across(HouseSet direction) { return direction ^ LINES; }

// Two strong links on one digit.
static Technique name_turbot(const Board *board, const Chain *chain) {
  const Node *const *nodes = chain->nodes;
  HouseSet first_way = direction_of(chain->links[0]), second_way = direction_of(chain->links[1]);
  HouseSet joint = shared_houses(board, nodes[1], nodes[2]);
  if (!first_way || !second_way) return TURBOT_FISH;
  if (first_way != second_way) return joint & BOXES ? TWO_STRING_KITE : TURBOT_FISH;
  if (!(joint & across(first_way))) return TURBOT_FISH;
  bool ends_line_up = shared_houses(board, nodes[0], nodes[3]) & across(first_way);
  return ends_line_up ? X_WING : SKYSCRAPER;
}

// A box holds the digit in one row and one column. A line's strong link meets one of those arms, and runs beside the
// other.
static bool is_empty_rectangle(const Board *board, const Chain *chain) {
  if (chain->length != 2 || chain->links[0]->kind != GROUPED || chain->links[1]->kind != IN_HOUSE) return false;
  const Node *free_arm = chain->nodes[0], *met_arm = chain->nodes[1], *near = chain->nodes[2], *far = chain->nodes[3];
  House box = chain->links[0]->ground.house;
  HouseSet way = direction_of(chain->links[1]);
  if (!(house_bit(box) & BOXES) || !way || any((near->cells | far->cells) & house_cells(board, box))) return false;
  bool meets_one_arm = shared_houses(board, met_arm, near) & across(way);
  bool runs_beside_other = houses_holding(board, free_arm->cells) & way;
  bool ends_line_up = shared_houses(board, free_arm, far) & across(way);
  return meets_one_arm && runs_beside_other && !ends_line_up;
}

enum { WING_NODES = 6 };

// Spells a chain of three strong links with a letter for each node. Digits are a, b and c in the order of their first
// use, and a capital starts a new cell. Returns false if the chain comes back to a cell.
static bool spell(const Chain *chain, bool backward, char spelling[WING_NODES]) {
  char letter_of[DIGITS] = {0}, next_letter = 'a';
  const Node *previous = 0;
  CellSet visited = NO_BITS;
  for (int i = 0; i < WING_NODES; i++) {
    const Node *node = chain->nodes[backward ? WING_NODES - 1 - i : i];
    bool new_cell = !previous || previous->cell != node->cell;
    if (new_cell && has(visited, node->cell)) return false;
    visited |= node->cells;
    if (!letter_of[node->digit]) letter_of[node->digit] = next_letter++;
    spelling[i] = (char)(letter_of[node->digit] + (new_cell ? 'A' - 'a' : 0));
    previous = node;
  }
  return true;
}

// Three strong links, read from either end.
static Technique name_three_links(const Chain *chain, bool backward) {
  static const struct {
    char spelling[WING_NODES + 1];
    Technique technique;
  } WINGS[] = {
      {"AbBBaA", M_WING}, // (a=b) - b = (b-a) = a
      {"AAAbBB", S_WING}, // a = a - (a=b) - b = b
      {"AAbBcC", L_WING}, // a = (a-b) = (b-c) = c
      {"AbBcCC", H_WING}, // (a=b) - (b=c) - c = c
      {"AbBBcC", H_WING}, // (a=b) - b = (b-c) = c
      {"AbBBBa", W_WING}, // (a=b) - b = b - (b=a)
  };
  char spelling[WING_NODES];
  if (!spell(chain, backward, spelling)) return AIC;
  for (int i = 0; i < COUNT_OF(WINGS); i++) {
    if (!__builtin_memcmp(WINGS[i].spelling, spelling, WING_NODES)) return WINGS[i].technique;
  }
  return AIC;
}

static Technique name_cell_chain(const Chain *chain, DigitSet digits, bool is_wing) {
  if (bit_count(digits) == 2) return chain->length == 2 ? NAKED_PAIR : REMOTE_PAIR;
  return is_wing ? XY_WING : XY_CHAIN;
}

// A loop of cells and houses on two digits.
static Technique name_ring(const Board *board, const Chain *chain) {
  enum { EVEN_LINKS = 0x5, ODD_LINKS = 0xa, M_RING_CELLS = 4 };
  Mask links_in_cells = 0;
  CellSet pair = NO_BITS;
  for (int i = 0; i < chain->length; i++) {
    if (chain->links[i]->kind == IN_CELL) links_in_cells |= bit(i);
    pair |= chain->links[i]->ground.set;
  }
  // With a cell fewer, an M-Ring would be a hidden pair. A W-Ring's pair in sight of each other is a naked pair.
  if (chain->length == 3) return one_bit(links_in_cells) && count(cells_of_chain(chain)) == M_RING_CELLS ? M_RING : AIC;
  bool alternates = chain->length == 4 && (links_in_cells == EVEN_LINKS || links_in_cells == ODD_LINKS);
  return alternates && !all_see_each_other(board, pair) ? W_RING : AIC;
}

// Two separate sets, with a house between them.
static bool is_als_w_wing(const Chain *chain) {
  const StrongLink *const *links = chain->links;
  return !((links[0]->kind | links[2]->kind) & ~(IN_CELL | IN_SET)) && links[1]->kind & (IN_HOUSE | GROUPED) &&
         none(links[0]->ground.set & links[2]->ground.set);
}

Technique plain_name(const Chain *chain) {
  Mask kinds = kinds_of_links(chain);
  return kinds & IN_ANY_SET ? ALS_AIC : kinds & GROUPED ? GROUPED_AIC : AIC;
}

bool crosses_a_rule(const Chain *chain) {
  int nodes = 2 * chain->length;
  for (int i = 1; i < nodes - !chain->ring; i += 2) {
    if (!weak_kind(chain->nodes[i], chain->nodes[(i + 1) % nodes])) return true;
  }
  return false;
}

Technique name_chain(const Board *board, const Chain *chain) {
  if (any(board->geometry->paired) && crosses_a_rule(chain)) return plain_name(chain);
  Mask kinds = kinds_of_links(chain);
  DigitSet digits = digits_of_chain(chain);
  bool by_sight = chain->nodes[0]->digit == last_node(chain)->digit;
  for (int i = 1; i < chain->length; i++) by_sight &= chain->nodes[2 * i - 1]->digit == chain->nodes[2 * i]->digit;
  bool simple = chain->length <= LONGEST_PATTERN && !repeats_itself(chain);
  bool is_wing = simple && chain->length == 3 && !chain->ring;
  if (kinds & IN_ANY_SET) {
    if (by_sight && is_wing && is_als_w_wing(chain)) return ALS_W_WING;
    if (!by_sight || (kinds & (IN_HOUSE | GROUPED | IN_BENT_SET))) return ALS_AIC;
    if (simple && chain->length == 2) return ALS_XZ;
    return is_wing ? ALS_XY_WING : ALS_CHAIN;
  }
  if (kinds & GROUPED) return by_sight && simple && is_empty_rectangle(board, chain) ? EMPTY_RECTANGLE : GROUPED_AIC;
  if (by_sight && kinds == IN_HOUSE) return simple && chain->length == 2 ? name_turbot(board, chain) : X_CHAIN;
  if (by_sight && kinds == IN_CELL) return name_cell_chain(chain, digits, is_wing);
  if (simple && chain->ring && bit_count(digits) == 2) return name_ring(board, chain);
  if (!is_wing) return AIC;
  Technique forward = name_three_links(chain, false);
  return forward != AIC ? forward : name_three_links(chain, true);
}
