// What the directives declare, and what their labels and selectors refer to.
#pragma once

#include "cli/hmpp/codelet.h"

typedef struct {
  GPtrArray *pragmas;
  GPtrArray *codelets;
  GPtrArray *residents;
  bool is_judged;  // The worker brings the runtime, and a race is an error.
} hmpp_program;

// Reads codelets, regions, groups, maps and residents, and ties each callsite to its codelet.
void hmpp_declare(hmpp_program *program);

// The codelet of a directive's label, or NULL.
hmpp_codelet *hmpp_codelet_of(const hmpp_program *program, const hmpp_pragma *pragma);

// The arguments that a clause names. The caller frees the list.
GPtrArray *hmpp_select(const hmpp_program *program, const hmpp_pragma *pragma,
                       const hmpp_clause *clause);

// From each argument that a directive names to the hmpp_settings that it gives it.
GHashTable *hmpp_settings_in(const hmpp_program *program, const hmpp_pragma *pragma);
