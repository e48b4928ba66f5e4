// From what a student uploaded to a task directory. Gradescope knows the student and the problem,
// so the upload may be a task, a folder with one, seq/ and mpi/ alone, or loose source files.
#pragma once

#include <ppc/problem.h>

#include "base/error.h"

// Writes the task below `parent`, and returns its name. NULL after an error in `findings`.
char *ppc_upload_arrange(const char *upload, const ppc_problem *problem, const char *parent,
                         GPtrArray *findings, GError **error);
