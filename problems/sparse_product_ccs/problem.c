#include "sparse_product_ccs.h"

#include <ppc/author.h>

#include "families/sparse_product/sparse.h"

static const sparse_form FORM = {.by_columns = true, .arithmetic = &sparse_real};

#include "families/sparse_product/binding.h"

PPC_PROBLEM(.title = "Sparse matrix product, by compressed columns", SPARSE_PRODUCT_MEMBERS,
            .timing.target_speedup = 4);
