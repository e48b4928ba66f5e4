// When a report's points were earned. A reviewer marks the report as it is now. If that came late,
// an earlier version keeps its own mark, and one that differs only by corrections shares this one.
#pragma once

#include "class/marks/lateness.h"

// `item` is the report's, and is settled. If an earlier version needs a mark of its own, the
// lateness is pending, and entry->unmarked_report says which.
void ppc_report_lateness_apply(ppc_rules rules, const char *repository, ppc_entry *entry,
                               ppc_points_item *item);
