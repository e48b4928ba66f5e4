// Counts the descendants of this process, and what they use.
#pragma once

#include <glib.h>

typedef struct {
  GArray *pids;
  guint64 threads;
  guint64 memory_bytes;   // resident, and not backed by a file on disk
  GHashTable *strangers;  // pids of other families, whose files need not be read again
} ppc_census;

// Before the first child: all processes so far are strangers.
ppc_census ppc_census_new(void);
void ppc_census_take(ppc_census *census);
