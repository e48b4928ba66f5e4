// Which of the attempts that were pushed, and never merged as they were, count for points. Nobody
// has read one or searched it for copies, so it must have led to work that was merged: either that
// was committed on top of it, or, after a forced push, it still has much of its code.
#pragma once

#include "class/model/class.h"

// Removes the others from the entry's attempts at the technology. The last that a late revision
// replaced goes to entry->withdrawn.
void ppc_drafts_sift(const ppc_class *class, ppc_entry *entry, size_t technology);
