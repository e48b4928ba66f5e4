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

// Where the sources are, if paths are not trusted. None outside it is read.
void ppc_locator_set_sources(ppc_locator *locator, const char *directory);

// The text of the user's file that has the code at that address, and its line. NULL if that is
// gone, or has changed since it was compiled.
char *ppc_locator_source(const ppc_locator *locator, const ppc_object *object, uint64_t address,
                         int *line);

typedef enum { PPC_MENTIONED, PPC_NOT_MENTIONED, PPC_UNREADABLE } ppc_mention;

// Whether any of the user's files that the object is made from has the regular expression.
ppc_mention ppc_locator_search(const ppc_locator *locator, const ppc_object *object,
                               const char *pattern);

// NULL unless it is the user's.
const ppc_object *ppc_locator_object(ppc_locator *locator, const char *path);

// The user's frames, innermost first, as ppc_place. Frames with a line are preferred to those with
// only a function.
GArray *ppc_locator_trace(ppc_locator *locator, const ppc_wire_stack *stack);

// The first of those, or an empty place.
ppc_place ppc_locator_find(ppc_locator *locator, const ppc_wire_stack *stack);

// The same for a thread that was stopped at an arbitrary instruction.
ppc_place ppc_locator_find_running(ppc_locator *locator, const ppc_wire_stack *stack);
