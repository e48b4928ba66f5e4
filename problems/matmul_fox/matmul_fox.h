#pragma once

#define PPC_PROBLEM_ID matmul_fox

#include <ppc/families/square_product.h>
#include <ppc/fields.h>
