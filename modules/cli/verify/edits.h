// The faults.yml of a model solution: small edits, each of which makes it wrong.
#pragma once

#include "judge/submission/tree.h"

typedef struct {
  char *name;
  char *file;
  char *replace;
  char *with;
  char *finding;  // the kind that must be reported, or NULL for any
} ppc_edit;

// A list of ppc_edit.
GPtrArray *ppc_edits_read(const char *path, GError **error);

// Changes the copy of a task in `directory`. The text to replace must be there once, with any
// white space wherever it has some.
bool ppc_edit_apply(const ppc_edit *edit, const char *directory, GError **error);
