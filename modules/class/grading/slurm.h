// Grading as a Slurm job array. Each job is `ppc grade` on some tasks, and the results arrive
// through the file system, which the nodes must share.
#pragma once

#include "class/grading/pool.h"

// Reports each entry as its result arrives, or when its job has been lost too often.
bool ppc_slurm_grade(const ppc_class *class, const GPtrArray *entries, guint most_jobs,
                     bool needs_sandbox, ppc_on_graded on_graded, void *listener, GError **error);
