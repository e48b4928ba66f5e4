#include "doctor_probe.h"

#include <ppc/author.h>

static bool valid(const ppc_input *in) { return in->n >= 0; }

static void cases(ppc_cases *cases, int ranks) {
  ppc_cases_add(cases, &(ppc_input){.n = 1009}, "steps");
}

static void oracle(const ppc_input *in, ppc_output *out) { out->taken = in->n; }

PPC_PROBLEM(.title = "Take each step once", .valid = valid, .valid_when = "n >= 0", .cases = cases,
            .oracle = oracle,
            .timing = {.add_case = cases, .baseline = "mpi", .target_speedup = 1});
