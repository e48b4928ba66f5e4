// The kernel keeps each process's peak, so no moment of a case is missed.
#pragma once

#include <glib.h>

// The sum of their peaks of resident memory. `pids` are pid_t.
double ppc_peak_mib(const GArray *pids);
