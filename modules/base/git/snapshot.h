// Files as a commit has them, whatever the work tree holds, and without its filters or attributes.
#pragma once

#include "base/error.h"

typedef enum { PPC_GIT_FILE, PPC_GIT_PROGRAM, PPC_GIT_LINK, PPC_GIT_SUBMODULE } ppc_git_mode;

typedef struct {
  char *path;  // from the top
  char *id;
  ppc_git_mode mode;
  gint64 size;
} ppc_git_entry;

// The entries at and below `paths`, which end in NULL.
GPtrArray *ppc_snapshot_list(const char *top, const char *commit, const char *const *paths,
                             GError **error);

// Writes them below `target`. A submodule is left out.
bool ppc_snapshot_write(const char *top, const GPtrArray *entries, const char *target,
                        GError **error);

bool ppc_snapshot_export(const char *top, const char *commit, const char *const *paths,
                         const char *target, GError **error);

// False for a path that git itself would not check out, such as one with `..`.
bool ppc_snapshot_path_is_safe(const char *path);

// A table from each of these ids to its bytes. It is meant for small files.
GHashTable *ppc_blobs_read(const char *top, const GPtrArray *ids, GError **error);
