// Whether this machine can time threads.
#pragma once

#include <stdbool.h>

// Whether so many threads can all run just now, undisturbed. It takes 10 ms to find out.
bool ppc_cores_are_free(int count);
