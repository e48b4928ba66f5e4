// A first problem.yml, from trying a serial program.
#pragma once

#include "judge/conditions/conditions.h"
#include "judge/submission/tree.h"

typedef struct {
  const char *id;
  ppc_tree *files;   // The inputs that the cases need are added.
  guint sources;     // how many of those, from the first
  char **arguments;  // a text for each case, or NULL
  char **inputs;     // likewise, a file
  char **libraries;  // or NULL
  const ppc_limits *limits;
} ppc_draft_request;

typedef struct {
  GString *text;
  GString *notes;  // on what was guessed, a line each
} ppc_problem_draft;

void ppc_problem_draft_clear(ppc_problem_draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_problem_draft, ppc_problem_draft_clear)

// Without arguments or inputs, it tries sizes. It fails if the program does not run.
bool ppc_draft_problem(const ppc_draft_request *request, ppc_problem_draft *draft, GError **error);
