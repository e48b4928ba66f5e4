// Which task a pushed commit hands in.
#pragma once

#include "class/model/class.h"

// What the course's own branch has had.
typedef struct ppc_mainline ppc_mainline;

ppc_mainline *ppc_mainline_read(const ppc_class *class, GError **error);
void ppc_mainline_free(ppc_mainline *mainline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_mainline, ppc_mainline_free)

// The one task that the commit, pushed at that moment, changes, interned. NULL if it changes
// anything else too, and so may have brought a workflow of its own. `trees` gets the task's tree in
// this commit and then in each earlier one of its branch, or NULL where that lacks the task.
const char *ppc_task_of_push(const ppc_mainline *mainline, const char *commit, gint64 moment,
                             GPtrArray **trees);
