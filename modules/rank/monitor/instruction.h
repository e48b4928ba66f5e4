// What the x86-64 instruction that is about to run will do.
#pragma once

#include <stdbool.h>
#include <ucontext.h>

typedef struct {
  const char *address;  // of its operand in memory; NULL for none, or an uncommon instruction
  bool writes;
  bool branches;  // on a condition
} ppc_instruction_effect;

ppc_instruction_effect ppc_next_instruction(const mcontext_t *machine);
