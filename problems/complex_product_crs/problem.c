#include "complex_product_crs.h"

#include <ppc/author.h>

#include "families/sparse_product/sparse.h"

static const sparse_form FORM = {.by_columns = false, .arithmetic = &sparse_complex};

#include "families/sparse_product/binding.h"

PPC_PROBLEM(.title = "Complex sparse product, by compressed rows", SPARSE_PRODUCT_MEMBERS,
            .timing.target_speedup = 4);
