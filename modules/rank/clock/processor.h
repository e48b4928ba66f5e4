// All that the clock needs of x86-64 itself.
#pragma once

#include <stdint.h>
#include <ucontext.h>

#include "wire/counting.h"

// A system call that rank/clock/system.h lets through. It returns a negative errno.
long ppc_real_call(long number, long a, long b, long c, long d, long e, long f);
extern const char ppc_after_real_call[];

// Of a system call that was trapped.
void ppc_trapped_arguments(const ucontext_t *trapped, long arguments[6]);
void ppc_set_trapped_result(ucontext_t *trapped, long result);

// From now on, counted code calls these two.
volatile ppc_meter *ppc_meter_open(void (*on_spent)(void), void (*on_sync)(const void *address));

// A thread that does not run.
typedef struct {
  void *stack_pointer;
  uintptr_t thread_pointer;
} ppc_context;

ppc_context ppc_own_context(void);
void ppc_switch_context(ppc_context *from, const ppc_context *to);

// A context that starts with `entry`, on the stack that ends at `top`.
ppc_context ppc_new_context(void *top, uintptr_t thread_pointer, void (*entry)(void));

// Goes on as the child of a trapped `clone` would.
_Noreturn void ppc_resume_as_child(const mcontext_t *registers, void *stack);
