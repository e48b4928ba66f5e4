// The variables of a program, from its debug information.
#pragma once

#include "judge/debuginfo/object.h"

// An array of opaque entries. Those in scope at the call at `address` are placed by their offsets
// from the frame's base; the static ones by their addresses.
GArray *ppc_object_locals(const ppc_object *object, uint64_t address);
GArray *ppc_object_statics(const ppc_object *object);

// One place in a variable. The name lives as long as the object.
typedef struct {
  const char *name;
  Dwarf_Die type;
  uint64_t offset;
  uint64_t room;         // bytes up to the variable's end
  bool may_be_namesake;  // It was found by a name that a variable out of scope has too.
} ppc_variable;

// The top of a frame as it was at a call, without which arrays of variable length are not found.
typedef struct {
  uint64_t base;
  GBytes *bytes;  // or NULL
} ppc_frame_copy;

// Returns false unless exactly one of `variables` covers the place. With a `name` that is not
// empty, the place counts from the start of that variable. `frame` may be NULL.
bool ppc_variables_find(const GArray *variables, const char *name, int64_t place,
                        const ppc_frame_copy *frame, ppc_variable *found);
