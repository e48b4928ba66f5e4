// A CSV file or a workbook as a spreadsheet saves it. Each complaint is a usage error with the file
// and line.
#pragma once

#include "base/error.h"
#include "class/course/csv_rows.h"

typedef struct {
  char *shown;
  ppc_row *header;  // its cells have only their letters and digits, in lower case
  ppc_row *titles;  // the same as they were typed
  GPtrArray *rows;  // those below it, less the empty ones and the header's repetitions
} ppc_sheet;

// The header is the first row that has a cell for each of the `needed` regular expressions, which
// end in NULL. `example` shows such a row in a message.
ppc_sheet *ppc_sheet_read(const char *path, const char *shown, const char *const *needed,
                          const char *example, GError **error);
void ppc_sheet_free(ppc_sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_sheet, ppc_sheet_free)

// Finds STEM.csv or STEM.xlsx in the private directory, which may be NULL, or else in course/ below
// `files`. With neither, `path` stays NULL; both in one place are an error.
bool ppc_sheet_locate(const char *files, const char *private_directory, const char *stem,
                      char **path, GError **error);

// Finds the column whose header matches as a whole, if there is one. Two of them are an error, and
// so is a misspelt one.
bool ppc_sheet_column(const ppc_sheet *sheet, const char *pattern, int *column, GError **error);

// The same by the first of the patterns that a column matches. They end in NULL.
bool ppc_sheet_best_column(const ppc_sheet *sheet, const char *const *patterns, int *column,
                           GError **error);

// Fails if a column would match, had it spelt one of the pattern's words right.
bool ppc_sheet_check_spelling(const ppc_sheet *sheet, const char *pattern, GError **error);

// Without any check.
int ppc_sheet_first_column(const ppc_sheet *sheet, const char *pattern);

// What matches a header's cell as a whole.
GRegex *ppc_column_regex(const char *pattern);

// PPC_NO_COLUMN changes nothing.
void ppc_sheet_rename(ppc_sheet *sheet, int column, const char *title);

bool ppc_sheet_fail(const ppc_sheet *sheet, const ppc_row *row, GError **error, const char *format,
                    ...) G_GNUC_PRINTF(4, 5);
