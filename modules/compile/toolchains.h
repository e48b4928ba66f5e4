// The tools that ppc can do without. Each function returns what is missing and how to get it, or
// NULL.
#pragma once

const char *ppc_missing_for_tbb(void);
const char *ppc_missing_for_races(void);
const char *ppc_missing_for_openmp_races(void);
