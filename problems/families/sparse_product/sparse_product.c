// What does not depend on the fields. A problem gets the rest from binding.h.
#include <ppc/problem.h>

#include "families/sparse_product/sparse.h"

const ppc_problem ppc_family_sparse_product = {
    .id = "sparse_product",
    .valid_when = "m, k, n, a_count and b_count are all >= 0",
    .review = {"Do the matrices stay compressed, with no dense copy of a, b or c?",
               "Does each rank compute only its own part of c, and not all of it?"},
    .bounds = {{"m", SPARSE_LARGEST_SIDE},
               {"k", SPARSE_LARGEST_SIDE},
               {"n", SPARSE_LARGEST_SIDE},
               {"c_indices", SPARSE_LARGEST_SIDE}},
    .sharing.idle_ranks = 1,
    .timing = {.baseline = "seq", .baseline_seconds = 0.03}};
