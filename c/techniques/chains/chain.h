// What the techniques that are chains share.
#pragma once

#include "techniques/search.h"

// The most specific technique that the chain is.
Technique name_chain(const Board *board, const Chain *chain);

// The name that any chain of these kinds of strong link can go by, even across a rule.
Technique plain_name(const Chain *chain);
// Whether one of the chain's own weak links is across a rule.
bool crosses_a_rule(const Chain *chain);

// Begins a step with all that the chain removes, and no proof yet.
Step *draft_chain(Search *search, Technique technique, const Chain *chain);
void prove_chain(Step *step, const Board *board, const Chain *chain);

// Reports the chain with all that it removes, unless shorter ones have been listed for all of that.
void report_chain(Search *search, Technique technique, const Chain *chain);

Chain reversed(const Chain *chain);
// Adds the facts that follow from the chain's first node being false.
void add_chain_facts(Step *step, const Board *board, const Chain *chain);
// Adds the chain's cells, inner marks and links.
void add_chain_links(Step *step, const Board *board, const Chain *chain);

// Removes the candidates that every one of these nodes excludes, by the kinds of link that the step's technique has.
void remove_excluded_by_all(Step *step, const Board *board, const Node *const *nodes, int node_count);

// One cheap search stands for a whole group of rungs. False only if no rung with this precheck has a step.
bool passes_precheck(Search *search, Precheck precheck);
