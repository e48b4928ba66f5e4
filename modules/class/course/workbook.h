// An Excel workbook, .xlsx, as CSV text.
#pragma once

#include "base/error.h"

bool ppc_is_workbook(const char *path);

// The name of each visible sheet, and then its text. Each row is a line, and a date is in ISO form.
// The file and its text have at most `most_mib` each.
GStrv ppc_workbook_read(const char *path, const char *shown, int most_mib, GError **error);
