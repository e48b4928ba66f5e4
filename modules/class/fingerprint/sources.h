// The files of one piece of work, with their fingerprints.
#pragma once

#include "class/fingerprint/winnow.h"
#include "judge/submission/tree.h"

enum { PPC_MOST_COMPARED_MIB = 2 };

typedef struct {
  char *path;
  char *text;  // clean
  bool is_prose;
  GArray *prints;
} ppc_source;

GPtrArray *ppc_sources_new(void);
void ppc_sources_add(GPtrArray *sources, const char *path, const char *text, bool is_prose);

// One file, or the code and the report.md of a directory; of a task, not its tests and data. What
// is past a limit is left out, with a sentence in `notices`, which may be NULL.
GPtrArray *ppc_sources_read(const char *path, GPtrArray *notices, GError **error);

bool ppc_sources_fingerprint(GPtrArray *sources, GError **error);

// Those of all the fingerprints, each once.
GArray *ppc_sources_hashes(const GPtrArray *sources);

// Of the work at that path, as ppc_sources_read takes it.
GArray *ppc_hashes_at(const char *path, GPtrArray *notices, GError **error);

bool ppc_is_task_directory(const char *path);
bool ppc_is_prose_file(const char *path);
