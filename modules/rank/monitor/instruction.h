// What the instruction that is about to run will do. Only x86-64 is known.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <ucontext.h>

typedef struct {
  const char *address;  // of its operand in memory; NULL for none, or an uncommon instruction
  bool writes;
  bool branches;      // on a condition
  bool moves;         // It only loads a register.
  bool tests;         // It compares its one operand with a constant.
  bool asks_machine;  // for the time, a random number or a system call
} ppc_instruction_effect;

ppc_instruction_effect ppc_next_instruction(const ucontext_t *context);

// At a function's first instruction. `index` is from 0 to 2.
uintptr_t ppc_call_argument(const ucontext_t *context, int index);

// Where the running function's frame begins, if it keeps a frame pointer.
uintptr_t ppc_frame_base_if_kept(const ucontext_t *context);
