#include "wire/validation.h"

#define TERMINATE(text) ((text)[sizeof(text) - 1] = '\0')

void ppc_stack_mend(ppc_wire_stack *stack) {
  if (stack->depth > PPC_STACK_DEPTH) stack->depth = PPC_STACK_DEPTH;
  TERMINATE(stack->paths);
  for (uint32_t i = 0; i < stack->depth; i++) stack->path_at[i] %= sizeof stack->paths;
}

void ppc_note_mend(ppc_wire_note *note) {
  TERMINATE(note->file);
  TERMINATE(note->slot);
  TERMINATE(note->text);
  ppc_stack_mend(&note->stack);
}

void ppc_test_failure_mend(ppc_wire_test_failure *failure) {
  TERMINATE(failure->test);
  TERMINATE(failure->file);
  TERMINATE(failure->text);
  ppc_stack_mend(&failure->function);
}

void ppc_test_news_mend(ppc_wire_test_news *news) {
  TERMINATE(news->name);
  TERMINATE(news->difference);
}

bool ppc_fault_mend(ppc_wire_fault *fault) {
  TERMINATE(fault->name);
  TERMINATE(fault->text);
  ppc_stack_mend(&fault->stack);
  ppc_stack_mend(&fault->allocated);
  ppc_stack_mend(&fault->freed);
  if (fault->thread_count > PPC_SHOWN_THREADS) fault->thread_count = PPC_SHOWN_THREADS;
  for (uint32_t i = 0; i < fault->thread_count; i++) ppc_stack_mend(&fault->threads[i].stack);
  return fault->kind < PPC_FAULT_COUNT && fault->stage < PPC_STAGE_COUNT;
}
