// How the work is divided among the threads. The compiler puts a call into each block of the task's
// code, and each thread counts those calls. Unlike a time, that does not depend on the machine.
#pragma once

#include <stdbool.h>

#include "wire/messages.h"

// The connection of PPC_ROLE_PULSE.
void ppc_steps_beat_on(int channel);

// With `spreads`, a thread that has done nearly all so far sleeps now and then. Otherwise it could
// take every chunk of a dynamic schedule before another thread gets a core.
void ppc_steps_begin(bool spreads);

void ppc_steps_report(ppc_wire_done *done);
