#pragma once

#include "search/planner.h"

// Sends each step of the path to the search's sink, and leaves the board where the path ends.
void list_path_to(Goal goal, Planner *planner, Search *search, Board *board);
