#include "matmul_rows_columns.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Matrix product by rows of A and columns of B",
            .review = {"Is a divided into bands of rows, and b into bands of columns?",
                       "Does a rank work with one band of each at a time, and not with all of b?"},
            .timing.target_speedup = 4);
