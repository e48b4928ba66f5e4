// Rows and cells, and their text in CSV.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { PPC_NO_COLUMN = -1, PPC_MAX_COLUMNS = 1024 };

typedef struct {
  int line;
  GPtrArray *cells;  // trimmed
} ppc_row;

ppc_row *ppc_row_new(int line);
void ppc_row_free(void *data);

// "" for PPC_NO_COLUMN, or beyond the row's end.
const char *ppc_row_cell(const ppc_row *row, int column);

// The rows that are not empty. One with too many cells keeps PPC_MAX_COLUMNS + 1 of them.
GPtrArray *ppc_csv_parse(const char *text, char separator);

// With a decimal point or comma.
bool ppc_cell_number(const char *cell, double *number);

// A cell that no spreadsheet takes for a formula.
char *ppc_cell_as_text(const char *text);

void ppc_csv_append_row(GString *text, const char *const *cells, size_t count);
