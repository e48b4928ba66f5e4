// Who provides a symbol on this machine, by what the libraries and headers themselves say.
#pragma once

#include "base/error.h"

typedef struct {
  bool is_private;  // The library keeps it for its own parts.
  // Every name of the same function, this one too.
  const GPtrArray *names;
} ppc_standard_symbol;

// Reads the C and C++ libraries, the first time. It must succeed before the next is called.
bool ppc_read_standard_libraries(GError **error);

// NULL unless one of them exports it.
const ppc_standard_symbol *ppc_standard_symbol_named(const char *name);

// For a library that a problem offers, by what follows -l.
char *ppc_path_of_course_library(const char *name, GError **error);
bool ppc_add_course_library(GHashTable *symbols, const char *name, GError **error);

// Whether a header in <ppc/> declares this function for tasks.
bool ppc_is_in_task_api(const char *name);

// The names of ppc's own parts beside a task, and those that they and their libraries export. This
// is slow, and only for the wording of a refusal.
GHashTable *ppc_names_beside_a_task(void);
