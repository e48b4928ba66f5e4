// Binds sparse.h to a problem's fields. The problem's source defines `static const sparse_form
// FORM`, includes this file, and puts SPARSE_PRODUCT_MEMBERS into its PPC_PROBLEM.
#pragma once

#include "sparse.h"

static bool valid(const ppc_input *in) {
  return in->m >= 0 && in->k >= 0 && in->n >= 0 && in->a_count >= 0 && in->b_count >= 0;
}

static sparse_factors factors_of(const ppc_input *in) {
  return sparse_factors_of(FORM, (sparse_sizes){in->m, in->k, in->n, in->a_count, in->b_count},
                           (sparse_arrays){in->a_starts, in->a_indices, in->a_values},
                           (sparse_arrays){in->b_starts, in->b_indices, in->b_values});
}

static bool promised(const ppc_input *in, ppc_objection *why) {
  sparse_factors factors = factors_of(in);
  return sparse_factors_are_as_promised(&factors, why);
}

static sparse_draft add(ppc_cases *cases, sparse_sizes sizes, const char *kind) {
  ppc_input scalars = {
      .m = sizes.m, .k = sizes.k, .n = sizes.n, .a_count = sizes.a_count, .b_count = sizes.b_count};
  ppc_draft draft =
      ppc_cases_add(cases, &scalars, "m%d_k%d_n%d_%s", sizes.m, sizes.k, sizes.n, kind);
  return (sparse_draft){factors_of(draft.in), draft.random};
}

static void cases(ppc_cases *cases, int ranks) {
  sparse_add_cases(&(sparse_cases){cases, FORM, add}, ranks);
}

static void shared_case(ppc_cases *cases, int ranks) {
  sparse_add_shared_case(&(sparse_cases){cases, FORM, add}, ranks);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  sparse_add_large_cases(&(sparse_cases){cases, FORM, add}, share);
}

static void timed_case(ppc_cases *cases, int ranks) {
  sparse_add_timed_case(&(sparse_cases){cases, FORM, add});
}

static void oracle(const ppc_input *in, ppc_output *out) {
  sparse_factors factors = factors_of(in);
  sparse_arrays c = {.starts = out->c_starts};
  sparse_multiply(&factors, &c);
  out->c_indices = c.indices;
  out->c_values = c.values;
}

static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  sparse_factors factors = factors_of(in);
  sparse_arrays c = {given->c_starts, given->c_indices, given->c_values};
  return sparse_is_product(&factors, c, why);
}

#define SPARSE_PRODUCT_MEMBERS                                                      \
  .valid = valid, .promised = promised, .cases = cases, .large_cases = large_cases, \
  .oracle = oracle, .check = check, .sharing.add_case = shared_case, .timing.add_case = timed_case
