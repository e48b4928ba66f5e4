// Turns codelets, callsites, regions and transfers into calls of the runtime.
#pragma once

#include "cli/hmpp/program.h"

void hmpp_lower_calls(const hmpp_program *program);
