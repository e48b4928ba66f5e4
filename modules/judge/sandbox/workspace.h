// A private temporary directory: all that a sandbox sees beside the system's programs. It has the
// same path inside as outside.
#pragma once

#include <sys/types.h>

#include "base/error.h"

typedef struct {
  char *root;
  uid_t user;         // whom commands run as when ppc runs as root, else 0
  char *bubblewrap;   // its path, or NULL to run without it
  GPtrArray *hidden;  // directories to hide even if they are among the system's
} ppc_workspace;

ppc_workspace *ppc_workspace_new(GError **error);
void ppc_workspace_free(ppc_workspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_workspace, ppc_workspace_free)

char *ppc_workspace_path(const ppc_workspace *workspace, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

// Makes a new directory that commands can be allowed to write to, and returns its path.
char *ppc_workspace_make_directory(const ppc_workspace *workspace, const char *prefix,
                                   GError **error);

// Copies a file or a tree of the installation in, once, and returns its path.
char *ppc_workspace_import(const ppc_workspace *workspace, const char *installed, GError **error);

void ppc_workspace_hide(ppc_workspace *workspace, const char *directory);
