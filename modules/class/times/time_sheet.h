// times.csv: when the server saw each revision of a task. The branch ppc-times has a copy, with the
// files of those revisions, since a server forgets its runs and a forced push drops its commits.
#pragma once

#include "class/model/class.h"

#define PPC_TIMES_FILE "times.csv"

// The best first.
typedef enum {
  PPC_GATE_PASSED,
  PPC_GATE_UNDECIDED,  // It waited for approval, or was cancelled.
  PPC_GATE_FAILED,
} ppc_gate_outcome;

// The strings are interned, and NULL if the row does not give them.
typedef struct {
  const char *task;
  size_t technology;
  gint64 moment;
  const char *commit;
  const char *digest;       // of the task's files
  const char *tree;         // git's id of them, if this clone has them
  const char *listed_tree;  // the same, whether it has them or not
  const char *follows;      // the tree of the last row that it was committed on top of
  ppc_gate_outcome gate;
  const char *place;  // "FILE:LINE"
} ppc_time_row;

typedef struct {
  GArray *rows;           // of the course's file, the private one and the branch, each once
  guint own_rows;         // Those of the file that `ppc times` writes come first.
  char *foreign_columns;  // "FILE:LINE" of its header if it has other columns too, else NULL
  GHashTable *places;     // of the rows, by what tells them apart
} ppc_times;

bool ppc_times_load(const ppc_class *class, ppc_times *times, GError **error);
void ppc_times_clear(ppc_times *times);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_times, ppc_times_clear)

// A row that is there already gains what this one knows.
void ppc_times_add(ppc_times *times, const ppc_time_row *row);

// Writes the file. The rows that name a commit also go into refs/ppc/times, which is then ready to
// be pushed as the branch.
bool ppc_times_save(const ppc_class *class, const ppc_times *times, GError **error);
