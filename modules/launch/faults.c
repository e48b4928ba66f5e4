#include "launch/faults.h"

#include <glib.h>

static void mend_stack(ppc_wire_stack *stack) {
  stack->depth = MIN(stack->depth, PPC_STACK_DEPTH);
  stack->paths[sizeof stack->paths - 1] = '\0';
  for (uint32_t i = 0; i < stack->depth; i++) {
    stack->path_at[i] = MIN(stack->path_at[i], sizeof stack->paths - 1);
  }
}

ppc_wire_fault *ppc_fault_from_wire(const char *data, size_t size) {
  if (size != sizeof(ppc_wire_fault)) return NULL;
  g_autofree ppc_wire_fault *fault = g_memdup2(data, size);
  if (fault->kind >= PPC_FAULT_COUNT || fault->stage >= PPC_STAGE_COUNT) return NULL;
  fault->name[sizeof fault->name - 1] = '\0';
  fault->text[sizeof fault->text - 1] = '\0';
  mend_stack(&fault->stack);
  mend_stack(&fault->allocated);
  mend_stack(&fault->freed);
  return g_steal_pointer(&fault);
}
