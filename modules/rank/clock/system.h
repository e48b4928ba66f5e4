// The system as a simulated rank sees it.
//
// A filter traps every system call but those that move bytes through an open descriptor. Threads,
// futexes and sleeps then happen in virtual time, so the C library, libgomp and oneTBB run on
// virtual cores as they are. And nothing is left by which ranks could reach each other, beside MPI.
#pragma once

#include <stdbool.h>

// False if the kernel has no such filters.
bool ppc_system_open(int rank, int cores);

// 0 until then: MPI starts in real time.
int ppc_virtual_cores(void);
