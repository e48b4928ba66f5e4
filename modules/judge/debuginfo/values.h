// What lies at an offset in a C type.
#pragma once

#include "judge/debuginfo/object.h"

typedef enum {
  PPC_HOLDS_UNKNOWN,
  PPC_HOLDS_SIGNED,
  PPC_HOLDS_UNSIGNED,
  PPC_HOLDS_ENUM,
  PPC_HOLDS_REAL,
  PPC_HOLDS_POINTER,
  PPC_HOLDS_CONTAINER,  // of the C++ library, whose elements lie elsewhere
  PPC_HOLDS_PADDING,
} ppc_holding;

// The strings live as long as the object.
typedef struct {
  ppc_holding holds;
  uint64_t size;
  uint64_t offset;     // into the value
  const char *type;    // or NULL
  const char *member;  // NULL outside a struct
  Dwarf_Die target;    // of a pointer; zeros for void
} ppc_value;

// Beyond its end, the type is taken to repeat.
ppc_value ppc_value_at(Dwarf_Die type, uint64_t offset);

// 0 if it is unknown.
uint64_t ppc_type_size(Dwarf_Die type);

// Without its dimensions.
Dwarf_Die ppc_element_type(Dwarf_Die type);

bool ppc_type_is_struct(Dwarf_Die type);

// "std::vector" and the like, or NULL.
const char *ppc_container_name(Dwarf_Die type);

// That of a variable, a member, an array or a pointer.
bool ppc_type_of(Dwarf_Die *die, Dwarf_Die *type);
