// Grading many tasks at once, each in a process of its own on cores of its own. Whatever one does
// to its process, the others go on, and this one's memory stays as it is.
#pragma once

#include "class/grading/regrade.h"

// `complaint` is NULL if a result was stored. Returning false stops the grading.
typedef bool (*ppc_on_graded)(void *listener, ppc_entry *entry, const char *complaint,
                              GError **error);

bool ppc_pool_grade(const ppc_regrading *how, const GPtrArray *entries, guint most_jobs,
                    ppc_on_graded on_graded, void *listener, GError **error);
