// Commands that cure a finding. They change the index and make commits and branches, and none
// removes or overwrites a file of the work tree, where work may not be committed yet. Each is one
// line that stops at its first failure, and names only commits that the student's clone has.
#pragma once

#include "class/gate/change.h"

// Adds a line with the command, which is meant for the top of the repository.
void ppc_advise(ppc_finding *finding, const ppc_change *change, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

// A shell's word for any bytes, which survives being shown as clean text.
char *ppc_advice_word(const char *text);

// `name`, with a number if there is such a branch.
char *ppc_advice_free_branch(const ppc_change *change, const char *name);

// Takes a file out of the commit, and leaves it in the work tree.
void ppc_advise_leaving_out(ppc_finding *finding, const ppc_change *change, const char *path);

void ppc_advise_not_executable(ppc_finding *finding, const ppc_change *change, const char *path);

// For a directory with a .git of its own, whose history is kept.
void ppc_advise_unnesting(ppc_finding *finding, const ppc_change *change, const char *path);
