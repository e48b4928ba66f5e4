// What the program that has made the current call can go by, short of its heap and what libraries
// tell it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t stack;  // with the registers
  uint64_t globals;
} ppc_program_state;

ppc_program_state ppc_program_state_now(void);
bool ppc_program_is_in(ppc_program_state state);
