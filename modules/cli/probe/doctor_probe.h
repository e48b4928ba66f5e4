// What `ppc doctor` judges. It is in no catalogue, since its solutions come with ppc.
#pragma once

#define PPC_PROBLEM_ID doctor_probe

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX) SCALAR(int, n, ON_ALL, "how many steps there are")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) SCALAR(int, taken, ON_ROOT, "how many were taken")

#include <ppc/fields.h>
