// From a rank's call stack to the user's lines.
#pragma once

#include "judge/debuginfo/lines.h"
#include "wire/messages.h"

typedef struct ppc_locator ppc_locator;

// A stack names its object files. With `trust_paths`, any outside the system's library directories
// is opened. Without, only those given to ppc_locator_allow are, as a task can forge a stack.
ppc_locator *ppc_locator_new(bool trust_paths);
void ppc_locator_free(ppc_locator *locator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_locator, ppc_locator_free)

void ppc_locator_allow(ppc_locator *locator, const char *path);

// NULL unless it is the user's.
const ppc_object *ppc_locator_object(ppc_locator *locator, const char *path);

// The user's frames, innermost first, as ppc_place. Frames with a line are preferred to those with
// only a function.
GArray *ppc_locator_trace(ppc_locator *locator, const ppc_wire_stack *stack);

// The first of those, or an empty place.
ppc_place ppc_locator_find(ppc_locator *locator, const ppc_wire_stack *stack);

// The same for a thread that was stopped at an arbitrary instruction.
ppc_place ppc_locator_find_running(ppc_locator *locator, const ppc_wire_stack *stack);
