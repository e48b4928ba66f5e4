// A codelet must be able to run where there is nothing but its arguments.
#pragma once

#include "cli/hmpp/program.h"

// Refuses what cannot, and marks the functions that codelets call for the device.
void hmpp_check_purity(const hmpp_program *program);
