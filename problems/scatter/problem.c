#include "scatter.h"

#include <ppc/author.h>
#include <string.h>

static bool valid(const ppc_input *in) {
  return in->count >= 0 && in->root >= 0 && in->root < in->ranks;
}

static void add(ppc_cases *cases, int ranks, int root, int count, ppc_type type) {
  static const char *const type_names[] = {"int", "float", "double"};
  ppc_input scalars = {.ranks = ranks, .root = root, .count = count, .type = type};
  ppc_draft draft =
      ppc_cases_add(cases, &scalars, "root%d_count%d_%s", root, count, type_names[type]);
  ppc_fill_typed(draft.random, draft.in->send, (int64_t)ranks * count, type);
}

static void cases(ppc_cases *cases, int ranks) {
  const int counts[] = {0, 1, ranks - 1, ranks, ranks + 1, 23};
  for (int root = 0; root < ranks; root++) {
    for (ppc_type type = PPC_INT; type <= PPC_DOUBLE; type++) {
      for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        add(cases, ranks, root, counts[i], type);
      }
    }
    add(cases, ranks, root, 1009, (ppc_type)(root % 3));
  }
  // Too large for any MPI to buffer, and for a guessed array size.
  add(cases, ranks, 0, 20011, PPC_INT);
  add(cases, ranks, ranks - 1, 20011, PPC_DOUBLE);

  add(cases, ranks, 0, -1, PPC_INT);
  add(cases, ranks, ranks - 1, -7, PPC_DOUBLE);
  add(cases, ranks, -1, 2, PPC_INT);
  add(cases, ranks, ranks, 2, PPC_FLOAT);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  add(cases, ranks, ranks / 3, share, PPC_INT);
}

// Portions so small that the number of steps counts, not the root's bandwidth.
static void timed_case(ppc_cases *cases, int ranks) { add(cases, ranks, 0, 4, PPC_INT); }

static void oracle(const ppc_input *in, ppc_output *out) {
  memcpy(out->recv, in->send, (size_t)in->ranks * (size_t)in->count * ppc_type_size(in->type));
}

PPC_PROBLEM(.title = "Scatter from point-to-point calls", .valid = valid,
            .valid_when = "count >= 0 and 0 <= root < ranks", .cases = cases,
            .large_cases = large_cases, .oracle = oracle, .rules = PPC_POINT_TO_POINT_ONLY,
            .timing = {
                .add_case = timed_case, .baseline = "mpi", .ranks = 64, .target_speedup = 0.5});
