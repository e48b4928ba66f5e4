// What is known of the program's memory: from AddressSanitizer, or else from heap.h.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "rank/monitor/heap.h"

// A program or a library, as it is loaded.
typedef struct {
  uintptr_t bias;
  uintptr_t start;
  uintptr_t end;
  uintptr_t data;  // where the part that can be written starts
} ppc_image;

ppc_image ppc_image_at(const void *address);
const ppc_image *ppc_main_program(void);

static inline bool ppc_image_has(const ppc_image *image, uintptr_t address) {
  return address >= image->start && address < image->end;
}

// It is at least `needed`, unless the block or the variable is known to end before.
ppc_memory_room ppc_room_at(const char *start, size_t needed, bool is_variable);

bool ppc_is_freed(const char *address);

// Returns where the variable starts, or 0 if AddressSanitizer does not know one.
uintptr_t ppc_name_stack_variable(uintptr_t address, uintptr_t lowest, char *name, size_t size);

// From the first call until the second, AddressSanitizer objects to any use of the bytes.
void ppc_memory_close(const void *start, size_t bytes);
void ppc_memory_open(const void *start, size_t bytes);
