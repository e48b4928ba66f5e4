// What a pull request changes: HEAD, against the commit at which it left the base.
#pragma once

#include "base/error.h"
#include "judge/result/finding.h"

typedef struct {
  char *top;
  const char *base_name;
  char *base;  // ids of commits
  char *head;
  char *tip;           // the head, or below a server's trial merge the commit that was pushed
  char *fork;          // where that left the base
  char *task;          // the name of the task that it is about, or NULL
  char *directory;     // tasks/NAME
  GPtrArray *others;   // the changed paths outside that task
  GPtrArray *clutter;  // but for those that a file manager leaves behind
  char *scratch;       // holds the next two
  char *base_files;    // where files of the base are written, below their paths
  char *head_files;
} ppc_change;

// Of the repository around the current directory. Among several tasks, `branch` chooses; it may be
// NULL.
ppc_change *ppc_change_read(const char *base, const char *branch, GError **error);
void ppc_change_free(ppc_change *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_change, ppc_change_free)

// Fails if what looks like a change of other files may come from a base that is out of date.
bool ppc_change_check_base(const ppc_change *change, GError **error);

bool ppc_change_has_task(const ppc_change *change, const char *commit, const char *task);

// Whether the branch is named as the task, perhaps with a suffix.
bool ppc_branch_fits(const char *branch, const char *task);

// Sets a finding's file from a path that starts at the top.
ppc_finding *ppc_change_place(const ppc_change *change, ppc_finding *finding, const char *path);
