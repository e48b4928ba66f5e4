// Ctrl-C and its relatives. They only set a flag, so that every wait ends with an error, and the
// ordinary clean-up stops the sandboxes and removes their files.
#pragma once

#include "base/error.h"

void ppc_interrupt_catch(void);

// Returns false, with an error, once a signal has arrived.
bool ppc_interrupt_check(GError **error);

// If a signal has arrived, ends the process by it, as a shell expects.
void ppc_interrupt_finish(void);
