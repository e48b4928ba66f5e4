#include "broadcast.h"

#include <ppc/author.h>
#include <string.h>

#include "families/collective/calls.h"

static collective_call call_of(const ppc_input *in) {
  return (collective_call){
      .ranks = in->ranks, .root = in->root, .count = in->count, .type = in->type};
}

static bool valid(const ppc_input *in) { return collective_is_valid(call_of(in)); }

static void add(ppc_cases *cases, collective_call call, const char *name) {
  ppc_input scalars = {
      .ranks = call.ranks, .root = call.root, .count = call.count, .type = call.type};
  ppc_draft draft = ppc_cases_add(cases, &scalars, "%s", name);
  ppc_fill_typed(draft.random, draft.in->send, call.count, call.type);
}

static const collective_recipe recipe = {.has_root = true, .add = add};

static void cases(ppc_cases *cases, int ranks) { collective_cases(cases, ranks, &recipe); }

static void large_cases(ppc_cases *cases, int ranks, int share) {
  collective_large_case(cases, ranks, share, &recipe);
}

static void timed_case(ppc_cases *cases, int ranks) {
  collective_timed_case(cases, ranks, &recipe);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  memcpy(out->recv, in->send, (size_t)in->count * ppc_type_size(in->type));
}

PPC_PROBLEM(.title = "Broadcast from point-to-point calls", .valid = valid,
            .valid_when = "count >= 0 and 0 <= root < ranks", .cases = cases,
            .large_cases = large_cases, .oracle = oracle,
            .timing = {.add_case = timed_case, .target_speedup = 0.5});
