// A rank's answers about a task's own suites.
#pragma once

#include "rank/worker/extension.h"

// If the object has suites, this sends PPC_MESSAGE_LOADED and returns true.
bool ppc_suites_load(int channel, void *object, const ppc_extension *extension);

// For PPC_MESSAGE_TEST.
void ppc_suites_run(void);
