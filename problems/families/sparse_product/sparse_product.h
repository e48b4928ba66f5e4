// The arrays depend on the storage and on the type of the values, so each problem lists its own.
#pragma once

#define PPC_FAMILY_ID sparse_product

#define PPC_SPARSE_SIZES(SCALAR)                            \
  SCALAR(int, m, ON_ALL, "rows of a and of c")              \
  SCALAR(int, k, ON_ALL, "columns of a, and rows of b")     \
  SCALAR(int, n, ON_ALL, "columns of b and of c")           \
  SCALAR(int, a_count, ON_ALL, "how many entries a stores") \
  SCALAR(int, b_count, ON_ALL, "how many entries b stores")
