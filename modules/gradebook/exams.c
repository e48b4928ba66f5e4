#include "gradebook/exams.h"

#include "course/name_columns.h"
#include "course/variant.h"
#include "gradebook/people.h"
#include "gradebook/semesters.h"

#define POINTS_COLUMN "exam(points|score|mark)?|points|score|mark|экзамен|баллы?"
#define ANY_SEMESTER "(processes|threads)?"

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

// A column that names no semester is that of the first which is shown and has none of its own.
static bool place_plain_column(ppc_class *class, const ppc_sheet *sheet, int plain, int *columns,
                               GError **error) {
  bool is_threads = columns[PPC_PROCESSES] != PPC_NO_COLUMN ||
                    (columns[PPC_THREADS] == PPC_NO_COLUMN && !class->shows[PPC_PROCESSES]);
  int *column = &columns[is_threads ? PPC_THREADS : PPC_PROCESSES];
  const char *title = ppc_row_cell(sheet->header, plain);
  if (*column != PPC_NO_COLUMN) {
    return ppc_sheet_fail(sheet, sheet->header, error,
                          "each semester has a column, so rename or remove \"%s\"", title);
  }
  if (!is_threads && columns[PPC_THREADS] == PPC_NO_COLUMN && ppc_class_shows_both(class)) {
    ppc_class_notice(class,
                     "The column \"%s\" of exams.csv counts for the processes semester. Name it "
                     "\"processes exam\" or \"threads exam\".",
                     title);
  }
  *column = plain;
  return true;
}

static bool find_columns(ppc_class *class, const ppc_sheet *sheet, int *columns, GError **error) {
  for (ppc_semester semester = 0; semester < PPC_SEMESTER_COUNT; semester++) {
    const char *name = ppc_semester_name(semester);
    g_autofree char *pattern =
        g_strdup_printf("%s(" POINTS_COLUMN ")|(" POINTS_COLUMN ")%s", name, name);
    if (!ppc_sheet_column(sheet, pattern, &columns[semester], error)) return false;
  }
  int plain = PPC_NO_COLUMN;
  return ppc_sheet_column(sheet, POINTS_COLUMN, &plain, error) &&
         (plain == PPC_NO_COLUMN || place_plain_column(class, sheet, plain, columns, error));
}

static bool read_column(ppc_class *class, const ppc_sheet *sheet, const ppc_name_columns *names,
                        ppc_semester semester, int column, GError **error) {
  g_autoptr(GHashTable) index = index_people(class);
  for (guint i = 0; i < sheet->rows->len; i++) {
    const ppc_row *row = sheet->rows->pdata[i];
    const char *text = ppc_row_cell(row, column);
    if (!*text || strcmp(text, "-") == 0) continue;
    ppc_person *person = person_of(index, sheet, row, names, error);
    if (!person) return false;
    ppc_exam *exam = &person->exams[semester];
    if (exam->is_known)
      return ppc_sheet_fail(sheet, row, error, "%s has a second mark", person->name);
    exam->is_known = class->shows[semester] = true;
    if (!ppc_cell_number(text, &exam->points) || exam->points < 0 ||
        exam->points > class->course->most_points) {
      return ppc_sheet_fail(sheet, row, error, "\"%.40s\" is no number of points from 0 to %g",
                            text, class->course->most_points);
    }
  }
  return true;
}

bool ppc_exams_read(ppc_class *class, GError **error) {
  g_autofree char *path = ppc_class_file(class, "exams.csv");
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) return true;
  static const char *const needed[] = {PPC_NAME_COLUMN "|" PPC_LOGIN_COLUMN,
                                       ANY_SEMESTER "(" POINTS_COLUMN ")" ANY_SEMESTER, NULL};
  g_autoptr(ppc_sheet) sheet = ppc_sheet_read(path, path, needed, "name,group,exam", error);
  ppc_name_columns names;
  int columns[PPC_SEMESTER_COUNT];
  if (!sheet || !ppc_name_columns_find(sheet, &names, error) ||
      !find_columns(class, sheet, columns, error)) {
    return false;
  }
  for (ppc_semester semester = 0; semester < PPC_SEMESTER_COUNT; semester++) {
    class->has_exams[semester] = columns[semester] != PPC_NO_COLUMN;
    if (!read_column(class, sheet, &names, semester, columns[semester], error)) return false;
  }
  return true;
}
