#include "gradebook/exams.h"

#include "course/name_columns.h"
#include "course/variant.h"
#include "gradebook/people.h"

#define POINTS_COLUMN "exam(points|score|mark)?|points|score|mark|экзамен|баллы?"

// A key that several people share leads to NULL.
static void index_by(GHashTable *index, char *key, ppc_person *person) {
  bool is_shared = g_hash_table_contains(index, key) && g_hash_table_lookup(index, key) != person;
  g_hash_table_insert(index, key, is_shared ? NULL : person);
}

static GHashTable *index_people(const ppc_class *class) {
  GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < class->people->len; i++) {
    ppc_person *person = class->people->pdata[i];
    index_by(index, ppc_person_key(person->name, person->group), person);
    index_by(index, ppc_person_key(person->name, ""), person);
    if (person->listed && *person->listed->login) {
      index_by(index, g_strdup(person->listed->login), person);
    }
  }
  return index;
}

static ppc_person *person_of(GHashTable *index, const ppc_sheet *sheet, const ppc_row *row,
                             const ppc_name_columns *columns, GError **error) {
  g_autofree char *name = ppc_name_columns_name(columns, row);
  g_autofree char *login = ppc_login_normalise(ppc_row_cell(row, columns->login));
  g_autofree char *key = ppc_person_key(name, ppc_row_cell(row, columns->group));
  ppc_person *by_login = g_hash_table_lookup(index, login);
  ppc_person *by_name = g_hash_table_lookup(index, key);
  const char *group = ppc_row_cell(row, columns->group);
  if (by_login && by_name && by_login != by_name) {
    ppc_sheet_fail(sheet, row, error, "this names %s, but the login %s is that of %s", name, login,
                   by_login->name);
  } else if (by_login || by_name) {
    return by_login ? by_login : by_name;
  } else if (g_hash_table_contains(index, key)) {
    ppc_sheet_fail(sheet, row, error, "several students are \"%.80s\"; add a column for the group",
                   name);
  } else {
    ppc_sheet_fail(sheet, row, error,
                   "no student is \"%.80s\"%s%.40s; `ppc variants` lists names and groups",
                   *name ? name : login, *group ? " in group " : "", group);
  }
  return NULL;
}

bool ppc_exams_read(ppc_class *class, GError **error) {
  g_autofree char *path = ppc_class_file(class, "exams.csv");
  class->has_exams = g_file_test(path, G_FILE_TEST_EXISTS);
  if (!class->has_exams) return true;
  static const char *const needed[] = {PPC_NAME_COLUMN "|" PPC_LOGIN_COLUMN, POINTS_COLUMN, NULL};
  g_autoptr(ppc_sheet) sheet = ppc_sheet_read(path, path, needed, "name,group,exam", error);
  ppc_name_columns columns;
  int points = PPC_NO_COLUMN;
  if (!sheet || !ppc_name_columns_find(sheet, &columns, error) ||
      !ppc_sheet_column(sheet, POINTS_COLUMN, &points, error)) {
    return false;
  }
  g_autoptr(GHashTable) index = index_people(class);
  for (guint i = 0; i < sheet->rows->len; i++) {
    const ppc_row *row = sheet->rows->pdata[i];
    const char *text = ppc_row_cell(row, points);
    if (!*text || strcmp(text, "-") == 0) continue;
    ppc_person *person = person_of(index, sheet, row, &columns, error);
    if (!person) return false;
    if (person->has_exam)
      return ppc_sheet_fail(sheet, row, error, "%s has a second mark", person->name);
    person->has_exam = true;
    if (!ppc_cell_number(text, &person->exam) || person->exam < 0 ||
        person->exam > class->course->most_points) {
      return ppc_sheet_fail(sheet, row, error, "\"%.40s\" is no number of points from 0 to %g",
                            text, class->course->most_points);
    }
  }
  return true;
}
