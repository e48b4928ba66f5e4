// Where in the task's code the threads are on each tick of wire/account.h.
#pragma once

#include <stdbool.h>

#include "wire/account.h"

void ppc_profile_open(ppc_wire_account *account, double tick_seconds, double origin);

// Until now, nothing is taken for the task's code. `object` is dlopen's.
void ppc_profile_watch(void *object);

// The time of the one with this number.
double ppc_tick_time(int tick);

// A thread has computed or waited until then, from its next `tick` on. Only the running thread has
// a stack to look at.
void ppc_profile_until(int *tick, double time, bool waits, bool is_running);
