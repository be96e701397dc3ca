// Runs the finders: for a list, for one hint, and from hint to hint.
#pragma once

#include "techniques/search.h"

TechniqueSet all_techniques(void);
TechniqueSet all_singles(void);
TechniqueSet family_members(const char *family);

// What one technique finds in an opened search that is listing goes to this sink, in place of the search's own.
void list_technique(Search *search, Technique technique, StepSink sink);

// These send steps to the search's sink.

// The chain wings up to `hardest`, in an opened search. With a scope short of the board, those that just fill it.
void run_chain_wings(Search *search, CellSet scope, Technique hardest);
// Bent sets of up to `largest` cells, W-Wings, and perhaps the chain wings. It stops soon after `limit`, having done
// the smaller sizes.
void list_wings(Search *search, const Board *board, int largest, int limit, bool every_kind);
// The same in one search, which stops once it has listed `room` wings.
void list_all_wings(Search *search, const Board *board, int largest, bool every_kind, int room);
// What the wanted techniques find, in the ladder's order.
void list_steps(Search *search, const Board *board);

// The easiest step of the wanted techniques in an opened search, or null. It lasts until the next search.
const Step *easiest_step(Search *search);

// Applies the easiest step to the opened search's own board, and returns it, or null if there is none.
const Step *take_step(Search *search, Board *board);

// Sends each step of the path to the sink, and leaves the board where the path ends.
void list_path(Search *search, Board *board);

// Fills every cell that falls to singles, and returns how many did.
int fill_singles(Search *search, Board *board);
