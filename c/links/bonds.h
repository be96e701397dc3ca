// Finds the strong links, and makes their nodes.
#pragma once

#include "links/graph.h"

// Adds every bond of one kind. The graph must have the kinds before it.
void add_bonds(Graph *graph, const Places *places, Mask kind);
