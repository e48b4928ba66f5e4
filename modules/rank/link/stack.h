// Call stacks in a form that another process can turn into source lines.
#pragma once

#include "wire/messages.h"

// `returns` are return addresses, innermost first, as backtrace gives them.
void ppc_stack_describe(ppc_wire_stack *stack, void *const *returns, int count);
