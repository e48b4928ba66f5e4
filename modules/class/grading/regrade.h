// Working off one task's backlog, and storing its result.
#pragma once

#include "class/grading/regrading.h"

// It runs students' code and the problem's, so it is for a process of its own.
ppc_regrade_outcome ppc_regrade(const ppc_regrading *how, ppc_entry *entry, GError **error);

// Checks the task's layout and metadata anew, and runs nothing.
bool ppc_reread(const ppc_class *class, ppc_entry *entry, GError **error);
