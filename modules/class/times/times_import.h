// `ppc times`: from what a server's API lists to rows of times.csv.
#pragma once

#include "class/model/class.h"

typedef struct {
  int added;
  int refused;  // They changed more than one task, so their mark may be forged.
  int missing;  // Their commits are not in this clone.
} ppc_times_tally;

// The files list GitHub's runs of the gate, or GitLab's pipelines or versions of a merge request.
// Each is added, merged or not, and no row is ever taken away.
bool ppc_times_import(const ppc_class *class, char **paths, ppc_times_tally *tally, GError **error);
