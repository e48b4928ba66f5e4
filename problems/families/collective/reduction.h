// What reduce and allreduce share. `send` holds every rank's elements, one rank after another.
#pragma once

#include "calls.h"

void collective_fill_operands(ppc_random *random, collective_call call, void *send);
bool collective_operands_are_sound(collective_call call, const void *send, ppc_objection *why);
void collective_reduce(collective_call call, const void *send, void *recv);
void collective_reduce_tolerance(collective_call call, const void *send, void *allowed);
