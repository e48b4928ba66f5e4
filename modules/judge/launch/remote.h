// Ranks that the user's launcher starts, perhaps on other hosts. They run outside the sandbox, and
// read their files from a directory below the current one, which the hosts must share.
#pragma once

#include "judge/sandbox/jail.h"

char *ppc_remote_make_directory(GError **error);

// Copies a file there, and returns the copy's path.
char *ppc_remote_share(const char *directory, const char *path, GError **error);

// `variables` are set for each rank.
ppc_jail *ppc_remote_start(char **launcher, int ranks, const char *directory, const char *worker,
                           char **variables, GError **error);
