// What the history of a course has done to the directories of its tasks.
#pragma once

#include "base/error.h"

// A commit's change to one directory, as against its first parent. The strings are interned.
typedef struct {
  const char *commit;
  const char *task;
  const char *tree;  // git's id of the new contents; NULL if the directory is removed
  gint64 authored;
  gint64 committed;
  bool is_mainline;  // The commit is on the branch itself, and not on one that was merged into it.
} ppc_edit;

// Parents come before their children. A shallow clone is an error.
GArray *ppc_log_edits(const char *root, GError **error);
