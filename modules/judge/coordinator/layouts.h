// Compares a datatype with the C type of its buffer.
#pragma once

#include "judge/coordinator/model.h"

// The memory that a buffer starts in: elements of a type, from an offset in the first on.
typedef struct {
  const char *name;
  Dwarf_Die type;
  uint64_t offset;
  uint64_t room;       // as far as the type holds
  bool is_one_object;  // and no array
  bool is_variable;    // Otherwise only a pointer tells of it.
  bool is_of_window;
} ppc_typed_memory;

// `stride` is between the datatype's elements, or 0 for a single one.
typedef struct {
  const ppc_member *members;
  size_t count;
  uint64_t stride;
  uint64_t elements;
  bool is_struct;
} ppc_layout;

ppc_typed_memory ppc_memory_of_variable(const ppc_variable *variable);

// Returns false after an error.
bool ppc_check_layout(ppc_coordinator *model, int rank, ppc_site *site,
                      const ppc_typed_memory *memory, ppc_layout layout);
