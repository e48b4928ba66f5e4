// Finds the directives, and what each stands before.
#pragma once

#include "cli/hmpp/directive.h"
#include "cli/hmpp/tree.h"

typedef struct {
  const hmpp_directive *says;
  hmpp_place place;
  unsigned end;
  hmpp_node *around;
  hmpp_node *next;  // or NULL
} hmpp_pragma;

// All that the preprocessor keeps, file by file. Each is taken out of the text.
GPtrArray *hmpp_scan(hmpp_tree *tree);

static inline hmpp_place hmpp_clause_place(const hmpp_pragma *pragma, const hmpp_clause *clause) {
  return (hmpp_place){pragma->place.source, pragma->place.offset, clause->line};
}
