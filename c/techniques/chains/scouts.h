// A scout looks once for a whole group of rungs. Where it sees nothing to remove, a hint can skip them all.
#pragma once

#include "techniques/search.h"

// False only if no rung with this scout has a step.
bool scout_sees_any(Search *search, Scout scout);
