// The kernel keeps each process's peak of resident memory, so no moment of a case is missed.
#pragma once

#include <sys/types.h>

double ppc_peak_mib(pid_t pid);
