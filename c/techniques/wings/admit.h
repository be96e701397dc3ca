// What the wings beyond bent sets and W-Wings share: the letter wings, rings, transports and wings of sets.
#pragma once

#include "techniques/search.h"

// Whether the draft, a pattern in these cells, is to be reported. It must be new or shorter, and must not merely
// restate a simpler wanted step that lies in the same cells. A judge wants only patterns that fill its scope, and may
// be handed one that removes nothing.
bool admits_wing(Search *search, CellSet cells);
