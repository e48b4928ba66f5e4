// The checks from which a back end makes its list. Each is the file of its name.
#pragma once

#include "judge/checks/check.h"

extern const ppc_check ppc_check_of_races;
extern const ppc_check ppc_check_of_cases;
extern const ppc_check ppc_check_of_rank_sharing;
extern const ppc_check ppc_check_of_large_cases;
extern const ppc_check ppc_check_of_own_tests;
extern const ppc_check ppc_check_of_thread_sharing;
extern const ppc_check ppc_check_of_invalid_input;
