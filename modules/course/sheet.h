// A CSV file as a spreadsheet saves it. Each complaint is a usage error with the file and line.
#pragma once

#include "base/error.h"

typedef struct {
  int line;
  GPtrArray *cells;  // trimmed
} ppc_row;

typedef struct {
  char *shown;
  ppc_row *header;  // its cells have only their letters and digits, in lower case
  GPtrArray *rows;  // those below it that are not empty
} ppc_sheet;

// The header is the first row that has a cell for each of the `needed` regular expressions, which
// end in NULL. `example` shows such a row in a message.
ppc_sheet *ppc_sheet_read(const char *path, const char *shown, const char *const *needed,
                          const char *example, GError **error);
void ppc_sheet_free(ppc_sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_sheet, ppc_sheet_free)

enum { PPC_NO_COLUMN = -1 };

// Finds the column whose header matches as a whole, if there is one. Two of them are an error.
bool ppc_sheet_column(const ppc_sheet *sheet, const char *pattern, int *column, GError **error);

// "" for PPC_NO_COLUMN, or beyond the row's end.
const char *ppc_row_cell(const ppc_row *row, int column);

bool ppc_sheet_fail(const ppc_sheet *sheet, const ppc_row *row, GError **error, const char *format,
                    ...) G_GNUC_PRINTF(4, 5);

// With a decimal point or comma.
bool ppc_cell_number(const char *cell, double *number);

// A cell that no spreadsheet takes for a formula.
char *ppc_cell_as_text(const char *text);

void ppc_csv_append_row(GString *text, const char *const *cells, size_t count);
