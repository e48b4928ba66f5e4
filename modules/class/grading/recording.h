// Running one phase of one attempt at one technology, which gives a record.
#pragma once

#include "class/grading/regrading.h"

// PPC_REGRADE_STORED says that the record is among the entry's, and not that it is on disk.
ppc_regrade_outcome ppc_record_phase(const ppc_regrading *how, ppc_entry *entry, ppc_work work,
                                     GError **error);
