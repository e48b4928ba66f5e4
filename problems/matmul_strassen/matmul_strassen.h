#pragma once

#define PPC_PROBLEM_ID matmul_strassen

#include <ppc/families/square_product.h>
#include <ppc/fields.h>
