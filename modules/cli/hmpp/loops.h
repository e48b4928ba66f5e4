// Which loops of a codelet run in parallel, and with which clauses.
#pragma once

#include "cli/hmpp/program.h"

typedef struct {
  bool is_asked_for;  // by a directive
  bool is_forbidden;
  GPtrArray *privates;    // names
  GPtrArray *globals;     //
  GPtrArray *reductions;  // as "+:sum"

  bool is_parallel;
  char *clauses;     // its private and reduction clauses
  GPtrArray *owned;  // the variables in those
  bool is_placed;    // It has been given a directive in the output.
} hmpp_loop;

// From each `for` node of the body to its hmpp_loop.
GHashTable *hmpp_plan_loops(const hmpp_program *program, const hmpp_node *body);

// Says which loop directives have no effect.
void hmpp_note_idle_loop_directives(const hmpp_program *program);
