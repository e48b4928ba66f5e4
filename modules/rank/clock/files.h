// Each simulated host has its own disk: what a rank writes, no other can read.
#pragma once

#include <stdbool.h>

// The result of a trapped system call, which is ENOSYS unless it is about files.
long ppc_file_call(long number, const long *with);

// For MPI's own files, which all ranks see.
void ppc_share_files(bool shared);

// If this rank has written such a file, it becomes one of those.
void ppc_publish_file(const char *path);

// This one, in the current directory, is the same for all ranks from now on. `name` is kept.
void ppc_share_file(const char *name);
