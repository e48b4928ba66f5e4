#include "class/course/csv_rows.h"

#include <csv.h>
#include <math.h>

#include "base/text.h"

ppc_row *ppc_row_new(int line) {
  ppc_row *row = g_new0(ppc_row, 1);
  *row = (ppc_row){line, g_ptr_array_new_with_free_func(g_free)};
  return row;
}

void ppc_row_free(void *data) {
  ppc_row *row = data;
  if (row) g_ptr_array_unref(row->cells);
  g_free(row);
}

const char *ppc_row_cell(const ppc_row *row, int column) {
  return column >= 0 && (guint)column < row->cells->len ? row->cells->pdata[column] : "";
}

typedef struct {
  GPtrArray *rows;
  ppc_row *open;
  int line;
} parsing;

static void take_cell(void *text, size_t size, void *data) {
  parsing *state = data;
  if (!state->open) state->open = ppc_row_new(state->line);
  if (state->open->cells->len > PPC_MAX_COLUMNS) return;
  g_autoptr(GString) cell = g_string_new_len(text, (gssize)size);
  g_string_replace(cell, "\u00A0", " ", 0);
  g_ptr_array_add(state->open->cells, g_strdup(g_strstrip(cell->str)));
}

static void end_row(int terminator, void *data) {
  parsing *state = data;
  ppc_row *row = g_steal_pointer(&state->open);
  guint used = row->cells->len;
  while (used > 0 && !*ppc_row_cell(row, (int)used - 1)) used--;
  g_ptr_array_set_size(row->cells, (int)used);
  if (used > 0) {
    g_ptr_array_add(state->rows, row);
  } else {
    ppc_row_free(row);
  }
}

// It is fed line by line, so that each row knows where it starts.
GPtrArray *ppc_csv_parse(const char *text, char separator) {
  parsing state = {.rows = g_ptr_array_new_with_free_func(ppc_row_free)};
  struct csv_parser parser;
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  for (int line = 1; *text; line++) {
    if (!state.open && parser.entry_pos == 0) state.line = line;
    size_t length = strcspn(text, "\r\n");
    length += g_str_has_prefix(text + length, "\r\n") ? 2 : text[length] != '\0';
    csv_parse(&parser, text, length, take_cell, end_row, &state);
    text += length;
  }
  csv_fini(&parser, take_cell, end_row, &state);
  csv_free(&parser);
  return state.rows;
}

bool ppc_cell_number(const char *cell, double *number) {
  g_autofree char *decimal = g_strdelimit(g_strdup(cell), ",", '.');
  char *rest = NULL;
  *number = g_ascii_strtod(decimal, &rest);
  return *cell && !*rest && isfinite(*number);
}

char *ppc_cell_as_text(const char *text) {
  g_autofree char *clean = ppc_text_clean(text, -1);
  char first = clean[strspn(clean, " \t\n")];
  return g_strconcat(first && strchr("=+-@", first) ? "'" : "", clean, NULL);
}

void ppc_csv_append_row(GString *text, const char *const *cells, size_t count) {
  for (size_t i = 0; i < count; i++) {
    size_t length = strlen(cells[i]);
    // Any separator that a spreadsheet might guess would start a new cell.
    if (strpbrk(cells[i], ",;\t|\"\r\n")) {
      g_autofree char *quoted = g_malloc(2 * length + 2);
      g_string_append_len(text, quoted,
                          (gssize)csv_write(quoted, 2 * length + 2, cells[i], length));
    } else {
      g_string_append(text, cells[i]);
    }
    g_string_append_c(text, i + 1 < count ? ',' : '\n');
  }
}
