#include "launch/faults.h"

#include <glib.h>

#include "wire/stack.h"

ppc_wire_fault *ppc_fault_from_wire(const char *data, size_t size) {
  if (size != sizeof(ppc_wire_fault)) return NULL;
  g_autofree ppc_wire_fault *fault = g_memdup2(data, size);
  if (fault->kind >= PPC_FAULT_COUNT || fault->stage >= PPC_STAGE_COUNT) return NULL;
  fault->name[sizeof fault->name - 1] = '\0';
  fault->text[sizeof fault->text - 1] = '\0';
  ppc_stack_mend(&fault->stack);
  ppc_stack_mend(&fault->allocated);
  ppc_stack_mend(&fault->freed);
  fault->thread_count = MIN(fault->thread_count, PPC_SHOWN_THREADS);
  for (uint32_t i = 0; i < fault->thread_count; i++) ppc_stack_mend(&fault->threads[i].stack);
  return g_steal_pointer(&fault);
}
