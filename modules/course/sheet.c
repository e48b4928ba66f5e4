#include "course/sheet.h"

#include <csv.h>
#include <math.h>

#include "base/files.h"
#include "base/text.h"
#include "course/variant.h"

enum { MAX_FILE_MIB = 8, MAX_COLUMNS = 1024, MAX_TITLE_ROWS = 30 };

static ppc_row *row_new(int line) {
  ppc_row *row = g_new0(ppc_row, 1);
  *row = (ppc_row){line, g_ptr_array_new_with_free_func(g_free)};
  return row;
}

static void free_row(void *data) {
  ppc_row *row = data;
  if (row) g_ptr_array_unref(row->cells);
  g_free(row);
}

void ppc_sheet_free(ppc_sheet *sheet) {
  g_free(sheet->shown);
  free_row(sheet->header);
  g_clear_pointer(&sheet->rows, g_ptr_array_unref);
  g_free(sheet);
}

const char *ppc_row_cell(const ppc_row *row, int column) {
  return column >= 0 && (guint)column < row->cells->len ? row->cells->pdata[column] : "";
}

bool ppc_sheet_fail(const ppc_sheet *sheet, const ppc_row *row, GError **error, const char *format,
                    ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return ppc_fail(error, PPC_ERROR_USAGE, "%s:%d: %s", sheet->shown, row->line, text);
}

typedef struct {
  GPtrArray *rows;
  ppc_row *open;
  int line;
} parsing;

static void take_cell(void *text, size_t size, void *data) {
  parsing *state = data;
  if (!state->open) state->open = row_new(state->line);
  if (state->open->cells->len > MAX_COLUMNS) return;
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
    free_row(row);
  }
}

// It is fed line by line, so that each row knows where it starts.
static GPtrArray *parse(const char *text, char separator) {
  parsing state = {.rows = g_ptr_array_new_with_free_func(free_row)};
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

static ppc_row *as_header(const ppc_row *row) {
  ppc_row *header = row_new(row->line);
  for (guint i = 0; i < row->cells->len; i++) {
    g_ptr_array_add(header->cells, ppc_letters_and_digits(row->cells->pdata[i]));
  }
  return header;
}

static int next_column(const ppc_row *header, const char *pattern, int after) {
  g_autofree char *whole = g_strdup_printf("^(?:%s)$", pattern);
  g_autoptr(GRegex) regex = g_regex_new(whole, 0, 0, NULL);
  for (int i = after + 1; i < (int)header->cells->len; i++) {
    if (g_regex_match(regex, header->cells->pdata[i], 0, NULL)) return i;
  }
  return PPC_NO_COLUMN;
}

bool ppc_sheet_column(const ppc_sheet *sheet, const char *pattern, int *column, GError **error) {
  *column = next_column(sheet->header, pattern, PPC_NO_COLUMN);
  int other = next_column(sheet->header, pattern, *column);
  return other == PPC_NO_COLUMN ||
         ppc_sheet_fail(sheet, sheet->header, error,
                        "the columns \"%s\" and \"%s\" mean the same; rename or remove one",
                        ppc_row_cell(sheet->header, *column), ppc_row_cell(sheet->header, other));
}

static bool find_header(ppc_sheet *sheet, const char *text, char separator,
                        const char *const *needed) {
  g_autoptr(GPtrArray) rows = parse(text, separator);
  for (guint i = 0; i < MIN(rows->len, MAX_TITLE_ROWS); i++) {
    sheet->header = as_header(rows->pdata[i]);
    const char *const *missing = needed;
    while (*missing && next_column(sheet->header, *missing, PPC_NO_COLUMN) >= 0) missing++;
    if (!*missing) {
      sheet->rows = g_ptr_array_remove_range(g_steal_pointer(&rows), 0, i + 1);
      return true;
    }
    g_clear_pointer(&sheet->header, free_row);
  }
  return false;
}

static bool check_rows(const ppc_sheet *sheet, GError **error) {
  if (sheet->header->cells->len > MAX_COLUMNS) {
    return ppc_sheet_fail(sheet, sheet->header, error, "more than %d columns", MAX_COLUMNS);
  }
  for (guint i = 0; i < sheet->rows->len; i++) {
    const ppc_row *row = sheet->rows->pdata[i];
    if (row->cells->len <= sheet->header->cells->len) continue;
    return ppc_sheet_fail(sheet, row, error,
                          "this row has more cells than the header; name every column, and put a "
                          "cell that holds the separator in quotes");
  }
  return true;
}

ppc_sheet *ppc_sheet_read(const char *path, const char *shown, const char *const *needed,
                          const char *example, GError **error) {
  gsize size = 0;
  g_autofree char *text = ppc_read_user_file(path, shown, MAX_FILE_MIB, &size, error);
  if (!text) return NULL;
  if (!g_utf8_validate_len(text, size, NULL)) {
    ppc_fail(error, PPC_ERROR_USAGE, "%s is not UTF-8 text; save it as \"CSV UTF-8\"", shown);
    return NULL;
  }
  const char *body = g_str_has_prefix(text, "\uFEFF") ? g_utf8_next_char(text) : text;
  g_autoptr(ppc_sheet) sheet = g_new0(ppc_sheet, 1);
  sheet->shown = g_strdup(shown);
  for (const char *separator = ",;\t|"; *separator; separator++) {
    if (!find_header(sheet, body, *separator, needed)) continue;
    return check_rows(sheet, error) ? g_steal_pointer(&sheet) : NULL;
  }
  ppc_fail(error, PPC_ERROR_USAGE, "%s has no header row, such as: %s", shown, example);
  return NULL;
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
