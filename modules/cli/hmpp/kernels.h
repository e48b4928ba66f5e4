// Puts OpenACC directives into a codelet's body. The function stays the only copy of its code: when
// it is called without a callsite, the directives' `if` keeps it on the host.
#pragma once

#include "cli/hmpp/program.h"

void hmpp_place_kernels(const hmpp_program *program, const hmpp_codelet *codelet);
