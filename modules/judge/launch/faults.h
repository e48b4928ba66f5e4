#pragma once

#include <glib.h>

#include "wire/validation.h"

// A copy that is safe to read, or NULL if it is no fault.
static inline ppc_wire_fault *ppc_fault_from_wire(const char *data, size_t size) {
  g_autofree ppc_wire_fault *fault = size == sizeof *fault ? g_memdup2(data, size) : NULL;
  return fault && ppc_fault_mend(fault) ? g_steal_pointer(&fault) : NULL;
}
