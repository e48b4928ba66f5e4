// Call sites. Each call stack is sent to the coordinator once, and named by its number afterwards.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The site of the current call. Outside any wrapper, the whole stack under the name "MPI".
uint32_t ppc_site_here(void);

// The whole stack, for a place that is no wrapper.
uint32_t ppc_site_named(const char *name);

// The same, in a signal handler, for the instruction that is about to run.
uint32_t ppc_site_interrupted(const char *name, const void *context);

// Parts of MPI, such as its I/O, call a few MPI_ functions themselves.
bool ppc_is_inside_mpi(const void *address);
