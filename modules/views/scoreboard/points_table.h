// A task's points, item by item.
#pragma once

#include "judge/result/result.h"

// Reasons hold dates, code and reviewers' words, and an accusation is nobody else's business. So a
// public table has none, and lumps the penalties together.
void ppc_append_points_table(GString *page, const ppc_result *result, bool is_public);
