// Grows the graph on demand, and finds its weak links.
#pragma once

#include "links/graph.h"

// Makes sure that the graph has these kinds of strong link, and the weak links between their nodes.
// `places` are the board's, by house.
void graph_grow(Graph *graph, const Places *places, Mask kinds);
