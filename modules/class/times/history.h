// The revisions of each task that git's history has.
#pragma once

#include "class/model/class.h"

// Fills each entry's revisions, among which one is the current. A task keeps them when it moves to
// another directory, and gets none of an earlier owner's. A shallow clone is an error.
bool ppc_history_read(ppc_class *class, GError **error);

// The entry of which files that were once in the directory `name` are a revision, or NULL.
ppc_entry *ppc_entry_that_was(const ppc_class *class, const char *name, const ppc_outline *outline);

// The entry's revision with the digest of these files. If it has none, a copy of this one is added.
ppc_revision *ppc_entry_revision(ppc_entry *entry, const ppc_revision *revision);
