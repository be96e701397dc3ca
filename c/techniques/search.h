// What a finder is handed: the board, work that finders share, and somewhere to put steps.
#pragma once

#include "count/count.h"
#include "links/graph.h"
#include "techniques/rungs.h"

typedef Bits TechniqueSet;
_Static_assert((int)TECHNIQUE_COUNT <= (int)BITS_CAPACITY, "a TechniqueSet holds every technique");

typedef struct {
  void (*take)(void *context, const Step *step);
  void *context;
} StepSink;

static inline void send_to(StepSink sink, const Step *step) { sink.take(sink.context, step); }

typedef enum { UNKNOWN, UNKNOWABLE, NO, YES } Answer;

// See clues/joined_sums.c.
enum { MOST_JOINED_SUMS = 24 };
typedef struct {
  int count, spare[MOST_JOINED_SUMS];
  Constraint list[MOST_JOINED_SUMS];
} JoinedSums;

// A few megabytes. The caller owns it, and sets the first fields.
typedef struct {
  TechniqueSet wanted;
  StepSink sink;

  const Board *board;
  bool listing;    // every step goes to the sink; otherwise only the easiest is kept
  bool explaining; // otherwise a step needs only its effect and difficulty
  bool judging;    // only patterns that fill the scope are wanted
  int listed;
  Step *draft, *easiest; // `easiest` is null until one is found
  Step buffers[2];
  CellSet scope; // the cells that a chain wing may use

  // Each is worked out when a finder first asks for it.
  TechniqueSet barren; // seen to have no step here, while a finder looked for something like them
  Answer filled_unique, givens_unique, fillable, prechecked[PRECHECK_COUNT];
  bool has_places, has_unions, has_joined_sums, has_history;
  Solution solution;
  CellSet unions[ALL_DIGITS + 1];
  JoinedSums joined_sums;
  Graph graph;
  Sweep sweep;

  // A step changes little, so these outlast it.
  Places places[MAX_HOUSES];
  CellSet placed[DIGITS];               // the candidates that `places` was made from
  HouseSet unsearched[TECHNIQUE_COUNT]; // see take_changed_houses()
  CellSet fishless[3][3][DIGITS];       // by size and shape, the places with which each digit last had no fish
  uint16_t least_effort[DIGITS][CELLS]; // of the listed steps that remove each candidate, for this technique
} Search;

typedef void Finder(Search *search, Technique technique);

void search_open(Search *search, const Board *board, bool listing, bool explaining);
// Call after a step has been applied to the same board.
void search_refresh(Search *search);

// By house.
const Places *places_of(Search *search);
// For a technique whose patterns lie in one house: the houses that have changed since it last asked. In the others it
// can find nothing new, as targets only get fewer. It hands back each house that has a step.
HouseSet take_changed_houses(Search *search, Technique technique);
static inline void hand_back(Search *search, Technique technique, House house) {
  search->unsearched[technique] |= house_bit(house);
}
// Makes sure that the graph has these kinds of strong link.
static inline void require_links(Search *search, Mask kinds) { graph_grow(&search->graph, places_of(search), kinds); }
// For each set of digits, the cells that hold any of them.
const CellSet *unions_of(Search *search);

// Some solution of a classic board, or null. Every sound step agrees with it, so a finder may skip what doesn't.
// No step may rest on it.
const Solution *some_solution(Search *search);

// Uniqueness arguments need these, since struck candidates can make a puzzle look unique.
bool filled_cells_are_unique(Search *search);
bool givens_are_unique(Search *search);

// A finder begins a step, gives it its effect, adds the proof if needs_proof() says so, and reports it.
Step *begin_step(Search *search, Technique technique);
bool needs_proof(const Search *search);
void report_step(Search *search);

// For techniques with endless variations: whether the draft removes a candidate that no listed step with as
// little effort does. If so, it is noted as listed.
bool is_new_or_shorter(Search *search);
void forget_listed_removals(Search *search);

// Whether a step of this difficulty could still be of use.
static inline bool could_use(const Search *search, int difficulty) {
  return !search->easiest || difficulty <= search->easiest->head.difficulty;
}

// What a proof through this many candidates adds to a technique's difficulty.
int length_difficulty(int nodes);
