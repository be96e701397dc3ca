// Declares each finder that the ladder names.
#pragma once

#include "techniques/search.h"

// NOLINTBEGIN(readability-redundant-declaration): a finder may serve several techniques.
#define TECHNIQUE(constant, id, name, family, difficulty, finder, ...) Finder finder;
#include "step/ladder.def"
#undef TECHNIQUE
// NOLINTEND(readability-redundant-declaration)

// Reports N cells of one house with N digits if that removes anything, and returns whether it does.
bool report_naked_subset(Search *search, Technique technique, CellSet cells);
