// A technology's points: those of the attempt that counts, less copying and lateness.
#pragma once

#include "class/marks/lateness.h"

// entry->result has the current attempt's items, with a reviewer's overrides.
void ppc_technology_marks_apply(ppc_rules rules, ppc_entry *entry, size_t technology);
