// What `ppc run` says of a user's own program.
#pragma once

#include "judge/result/result.h"

char *ppc_report_lone_program(const ppc_result *result, bool colour);
