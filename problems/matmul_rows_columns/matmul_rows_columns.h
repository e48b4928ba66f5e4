#pragma once

#define PPC_PROBLEM_ID matmul_rows_columns

#include <ppc/families/dense_product.h>
#include <ppc/fields.h>
