#include "gradebook/times.h"

enum { TASK, TECHNOLOGY, TIME, DIGEST, COLUMNS };

static const char *const patterns[COLUMNS] = {"task", "tech(nology)?", "time|date", "digest"};

bool ppc_times_open(const ppc_class *class, ppc_sheet **sheet, GError **error) {
  g_autofree char *path = ppc_class_file(class, PPC_TIMES_FILE);
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) return true;
  const char *const needed[] = {patterns[TASK], patterns[TECHNOLOGY], patterns[TIME], NULL};
  *sheet = ppc_sheet_read(path, path, needed, "task,technology,time", error);
  return *sheet != NULL;
}

static bool read_row(ppc_class *class, const ppc_sheet *sheet, const ppc_row *row,
                     const int *columns, GError **error) {
  const char *name = ppc_row_cell(row, columns[TECHNOLOGY]);
  const ppc_technology *technology = ppc_technology_named(name);
  if (!technology) return ppc_sheet_fail(sheet, row, error, "\"%.40s\" is not a technology", name);
  const char *text = ppc_row_cell(row, columns[TIME]);
  gint64 moment = 0;
  const char *fault = ppc_moment_parse(text, class->course->zone, &moment);
  if (fault) return ppc_sheet_fail(sheet, row, error, "\"%.40s\" %s", text, fault);
  g_autofree char *task = g_path_get_basename(ppc_row_cell(row, columns[TASK]));
  ppc_entry *entry = g_hash_table_lookup(class->by_name, task);
  if (!entry) {
    ppc_class_notice(class, "%s:%d is not used, since tasks/ has no %s. Rename or remove the row.",
                     sheet->shown, row->line, task);
    return true;
  }
  entry->passed_gate |= g_strcmp0(ppc_row_cell(row, columns[DIGEST]), entry->digest) == 0;
  ppc_arrival *arrival = &entry->arrivals[technology - ppc_technologies];
  if (!arrival->by_server || moment < arrival->moment) *arrival = (ppc_arrival){moment, true};
  return true;
}

bool ppc_times_read(ppc_class *class, GError **error) {
  g_autoptr(ppc_sheet) sheet = NULL;
  if (!ppc_times_open(class, &sheet, error)) return false;
  int columns[COLUMNS];
  for (int i = 0; sheet && i < COLUMNS; i++) {
    if (!ppc_sheet_column(sheet, patterns[i], &columns[i], error)) return false;
  }
  for (guint i = 0; sheet && i < sheet->rows->len; i++) {
    if (!read_row(class, sheet, sheet->rows->pdata[i], columns, error)) return false;
  }
  return true;
}
