// What the history of a course has done to the files of its tasks.
#pragma once

#include "base/error.h"

typedef struct {
  guint commit;   // a number that the edits of one commit share
  gint64 moment;  // the author's date
  char *task;
  char *path;  // below the task
  char *id;    // of the new contents; NULL if the file is removed
} ppc_edit;

// Parents come before their children. A merge has only what differs from all its parents. Outside
// git the list is empty, and a shallow clone is an error.
GArray *ppc_log_edits(const char *root, GError **error);
