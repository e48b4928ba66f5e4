#include "launch/faults.h"

#include "wire/stack.h"

bool ppc_note_from_wire(GArray **notes, const char *data, size_t size) {
  enum { MOST_NOTES = 256 };
  ppc_wire_note note;
  if (size != sizeof note) return false;
  memcpy(&note, data, size);
  note.file[sizeof note.file - 1] = '\0';
  note.slot[sizeof note.slot - 1] = '\0';
  note.text[sizeof note.text - 1] = '\0';
  ppc_stack_mend(&note.stack);
  if (!*notes) *notes = g_array_new(FALSE, FALSE, sizeof note);
  if ((*notes)->len < MOST_NOTES) g_array_append_val(*notes, note);
  return true;
}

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
