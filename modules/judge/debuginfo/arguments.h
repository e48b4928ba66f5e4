// The type that an argument of a call points to, from the source text and the debug information.
// Memory on the heap has no type of its own, but the expression that names it has.
#pragma once

#include "judge/debuginfo/object.h"

typedef struct {
  const char *name;  // interned: the last variable or member that the expression names
  Dwarf_Die type;
  bool is_address;  // It is `&name`.
  bool is_member;   // It is the address of a member, so other members follow it.
} ppc_pointee;

// `source` has the call at `address`, which is on `line`. `index` counts the arguments from 0.
// False for a cast, a macro, a call of a function and all else that is not plain.
bool ppc_argument_pointee(const ppc_object *object, uint64_t address, const char *source, int line,
                          const char *function, int index, ppc_pointee *found);
