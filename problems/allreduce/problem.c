#include "allreduce.h"

#include <ppc/author.h>

#include "families/collective/reduction.h"

static collective_call call_of(const ppc_input *in) {
  return (collective_call){.ranks = in->ranks, .count = in->count, .type = in->type, .op = in->op};
}

static bool valid(const ppc_input *in) { return collective_is_valid(call_of(in)); }

static bool promised(const ppc_input *in, ppc_objection *why) {
  return collective_operands_are_sound(call_of(in), in->send, why);
}

static void add(ppc_cases *cases, collective_call call, const char *name) {
  ppc_input scalars = {.ranks = call.ranks, .count = call.count, .type = call.type, .op = call.op};
  ppc_draft draft = ppc_cases_add(cases, &scalars, "%s", name);
  collective_fill_operands(draft.random, call, draft.in->send);
}

static const collective_recipe recipe = {.has_op = true, .add = add};

static void cases(ppc_cases *cases, int ranks) { collective_cases(cases, ranks, &recipe); }

static void large_cases(ppc_cases *cases, int ranks, int share) {
  collective_large_case(cases, ranks, share, &recipe);
}

static void timed_case(ppc_cases *cases, int ranks) {
  collective_timed_case(cases, ranks, &recipe);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  collective_reduce(call_of(in), in->send, out->recv);
}

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  collective_reduce_tolerance(call_of(in), in->send, allowed->recv);
}

PPC_PROBLEM(.title = "Allreduce from point-to-point calls", .valid = valid,
            .valid_when = "count >= 0", .promised = promised, .cases = cases,
            .large_cases = large_cases, .oracle = oracle, .tolerance = tolerance,
            .timing = {.add_case = timed_case, .target_speedup = 0.33});
