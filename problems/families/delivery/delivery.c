#include "delivery.h"

#include <ppc/author.h>
#include <string.h>

#include "journeys.h"

bool delivery_is_valid(const ppc_input *in) {
  return in->count >= 0 && in->root >= 0 && in->root < in->ranks && in->destination >= 0 &&
         in->destination < in->ranks;
}

static void add(ppc_cases *cases, ppc_input *network, const char *prefix, int from, int to,
                int count) {
  network->root = from;
  network->destination = to;
  network->count = count;
  ppc_draft draft = ppc_cases_add(cases, network, "%sfrom%d_to%d_count%d", prefix, from, to, count);
  ppc_fill_typed(draft.random, draft.in->send, count, PPC_INT);
  // Values that get used to mark the end of a message, or that there is none.
  if (count > 3) memcpy(draft.in->send, (int[]){-1, 0}, 2 * sizeof(int));
}

void delivery_add_journeys(ppc_cases *cases, ppc_input *network, const char *prefix) {
  int ranks = network->ranks;
  int last = ranks - 1;
  for (int from = 0; from < ranks; from++) {
    for (int to = 0; to < ranks; to++) add(cases, network, prefix, from, to, 3);
  }
  const int counts[] = {0, 1, ranks + 1, 1009};
  for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
    add(cases, network, prefix, 0, last, counts[i]);
    add(cases, network, prefix, last, ranks / 3, counts[i]);
    add(cases, network, prefix, ranks / 2, ranks / 2, counts[i]);
  }
}

void delivery_add_invalid(ppc_cases *cases, ppc_input *network, const char *prefix) {
  int ranks = network->ranks;
  add(cases, network, prefix, 0, ranks - 1, -1);
  add(cases, network, prefix, -1, 0, 2);
  add(cases, network, prefix, ranks, 0, 2);
  add(cases, network, prefix, 0, -1, 2);
  add(cases, network, prefix, 0, ranks, 2);
  add(cases, network, prefix, ranks, ranks, 2);
}

void delivery_add_large(ppc_cases *cases, ppc_input *network, const char *prefix, int count) {
  add(cases, network, prefix, network->ranks - 1, 1 % network->ranks, count);
}

void delivery_add_long(ppc_cases *cases, ppc_input *network, const char *prefix, int from, int to) {
  add(cases, network, prefix, from, to, 65537);
}

// Neither end is a star's centre, and the short way round a ring is backwards, past rank 0.
static void timed_case(ppc_cases *cases, int ranks) {
  delivery_add_long(cases, &(ppc_input){.ranks = ranks}, "", 1 % ranks, ranks > 3 ? ranks - 2 : 0);
}

static void cases(ppc_cases *cases, int ranks) {
  ppc_input network = {.ranks = ranks};
  delivery_add_journeys(cases, &network, "");
  delivery_add_invalid(cases, &network, "");
  timed_case(cases, ranks);  // Timing does not look at the edges, so a shortcut must show here.
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  delivery_add_large(cases, &(ppc_input){.ranks = ranks}, "", share);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  memcpy(out->recv, in->send, (size_t)in->count * sizeof *in->send);
}

PPC_FAMILY(.valid = delivery_is_valid,
           .valid_when = "count >= 0, 0 <= root < ranks and 0 <= destination < ranks",
           .cases = cases, .large_cases = large_cases, .oracle = oracle,
           .rules = PPC_POINT_TO_POINT_ONLY | PPC_NO_LIBRARY_TOPOLOGY,
           .timing = {.add_case = timed_case, .baseline = "mpi", .ranks = 8});
