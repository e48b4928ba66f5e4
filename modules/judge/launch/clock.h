// The clock that time limits use. It leaves out the time that ranks spend waiting for a core, so
// that a busy machine does not turn a correct task into a timeout.
#pragma once

#include <glib.h>

typedef struct ppc_clock ppc_clock;

// `pids` are the ranks, as pid_t.
ppc_clock *ppc_clock_start(const GArray *pids);
void ppc_clock_free(ppc_clock *clock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_clock, ppc_clock_free)

// Cheap enough to call on every turn of a loop.
double ppc_clock_seconds(ppc_clock *clock);

// The same, but no more than the work is worth, so that a slow processor causes no timeout either.
// `beats` are those of the busiest rank so far; see PPC_BEAT_STEPS.
double ppc_clock_charge(ppc_clock *clock, size_t beats);
