// Whatever a rank sends may have been forged or damaged by the task. These make a copy of it safe
// to read: its strings are terminated, and its numbers in range.
#pragma once

#include <stdbool.h>

#include "wire/messages.h"

void ppc_stack_mend(ppc_wire_stack *stack);
void ppc_note_mend(ppc_wire_note *note);
void ppc_test_failure_mend(ppc_wire_test_failure *failure);
void ppc_test_news_mend(ppc_wire_test_news *news);

// False if it is no fault at all.
bool ppc_fault_mend(ppc_wire_fault *fault);
