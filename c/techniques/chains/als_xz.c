// ALS-XZ: a chain of two almost locked sets. Linked on two digits they are a ring, which can remove other digits even
// where no candidate sees both ends, so the search by target would miss it.
#include "techniques/chains/chain.h"
#include "techniques/finders.h"

enum { RING_WORK = 2000000 };

// How the set in hand first reached another set.
typedef struct {
  uint16_t from_link, own_end, other_end;
} Contact;

static void report_ring(Search *search, Contact earlier, int own_end, int other_end) {
  const Graph *graph = &search->graph;
  const End *ends[] = {&graph->ends[earlier.own_end], &graph->ends[own_end], &graph->ends[other_end],
                       &graph->ends[earlier.other_end]};
  Chain chain = {.length = 2, .ring = true, .links = {&graph->links[ends[0]->link], &graph->links[ends[2]->link]}};
  for (int i = 0; i < 4; i++) chain.nodes[i] = &graph->nodes[ends[i]->node];
  // Two sets that lie in one house are a naked subset.
  if (!houses_holding(search->board, chain.links[0]->ground.set | chain.links[1]->ground.set))
    report_chain(search, ALS_XZ, &chain);
}

static void find_doubly_linked(Search *search) {
  const Graph *graph = &search->graph;
  Contact contacts[MAX_STRONG_LINKS];
  __builtin_memset(contacts, 0xff, (unsigned)graph->link_count * sizeof(Contact));
  int work_left = RING_WORK;
  const StrongLink *first_set = first_link_of(graph, IN_SET), *last_set = first_link_of(graph, IN_BENT_SET) - 1;
  if (last_set < first_set) return;
  for (int own = first_set->first_end; own < last_set->first_end + last_set->end_count && work_left > 0; own++) {
    End end = graph->ends[own];
    const NodeId *stop, *seen = weak_neighbours(graph, end.node, BY_SIGHT, &stop);
    for (; seen < stop; seen++) {
      int other = graph->nodes[*seen].first_end;
      for (; other != NO_INDEX && graph->ends[other].link < end.link;
           other = graph->ends[other].next_of_node, work_left--) {
        Contact *contact = &contacts[graph->ends[other].link];
        if (!(graph->links[graph->ends[other].link].kind & RUNGS[ALS_XZ].chain.strong[0])) continue;
        if (contact->from_link == end.link)
          report_ring(search, *contact, own, other);
        else
          *contact = (Contact){end.link, (uint16_t)own, (uint16_t)other};
      }
    }
  }
}

void find_als_xz(Search *search, Technique technique) {
  find_chains(search, technique);
  find_doubly_linked(search);
}
