// What a review gives for the report, and whether that still holds.
#pragma once

#include "class/model/class.h"

// Whether the review was of other files than the task has now.
bool ppc_review_is_stale(const ppc_entry *entry);

// What full marks by the rubric earn, with the technologies that the task has enabled.
double ppc_report_full_points(const ppc_entry *entry);

// Whether the review has a mark for an earlier revision, and what that earned.
bool ppc_stale_mark_points(const ppc_course *course, const ppc_entry *entry, double *points);

// Settles the item of points, or says why it is pending again. Without a mark it does nothing.
void ppc_report_mark_apply(const ppc_course *course, const ppc_entry *entry, ppc_points_item *item);
