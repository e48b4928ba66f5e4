// The symbols that the loader sees in an object: what it offers others, and what it asks of them.
#pragma once

#include "judge/debuginfo/object.h"

// The strings live as long as the object.
typedef struct {
  const char *name;
  const char *version;  // of an export that has one, else NULL
  uint64_t address;
} ppc_dynamic_symbol;

// Without the old versions that only old programs can link against.
GArray *ppc_object_exports(const ppc_object *object);

// Weak references too.
GArray *ppc_object_imports(const ppc_object *object);
