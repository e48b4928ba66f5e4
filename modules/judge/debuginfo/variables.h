// The variables of a program, from its debug information.
#pragma once

#include "judge/debuginfo/object.h"

// An array of opaque entries. Those in scope at the call at `address` are placed by their offsets
// from the frame's base; the static ones by their addresses.
GArray *ppc_object_locals(const ppc_object *object, uint64_t address);
GArray *ppc_object_statics(const ppc_object *object);

typedef enum {
  PPC_HOLDS_UNKNOWN,
  PPC_HOLDS_SIGNED,
  PPC_HOLDS_UNSIGNED,
  PPC_HOLDS_ENUM,
  PPC_HOLDS_REAL,
  PPC_HOLDS_POINTER,
} ppc_holding;

// What lies at one place in a variable. The strings live as long as the object.
typedef struct {
  const char *name;
  uint64_t room;  // bytes up to the variable's end
  ppc_holding holds;
  uint64_t value_size;
  const char *value_type;
  bool in_struct;
} ppc_variable;

// Returns false unless exactly one of `variables` covers the place. With a `name` that is not
// empty, the place counts from the start of that variable.
bool ppc_variables_find(const GArray *variables, const char *name, int64_t place,
                        ppc_variable *found);
