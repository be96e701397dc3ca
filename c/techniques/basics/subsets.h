#pragma once

#include "techniques/search.h"

// Reports N cells of one house with N digits, if that removes anything.
// Returns whether it removes anything.
bool report_naked_subset(Search *search, Technique technique, CellSet cells);
