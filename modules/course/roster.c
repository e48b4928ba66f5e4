#include "course/roster.h"

#include "course/sheet.h"
#include "course/variant.h"

#define FULL_NAME "(student)?(full)?name|student|фио|студент"
#define LAST_NAME "(last|sur|family)name|фамилия"
#define GROUP_NAME "group(number|no|name)?|section|(номер)?групп[аы]"
#define LOGIN_NAME "(git(hub|lab))?(login|user(name)?)|git(hub|lab)(account|handle)?|логин"

enum { NAME, LAST, FIRST, MIDDLE, GROUP, LOGIN, COLUMNS };

static const char *const patterns[COLUMNS] = {
    FULL_NAME,  LAST_NAME, "(first|given)name|имя", "middlename|patronymic|отчество",
    GROUP_NAME, LOGIN_NAME};

typedef struct {
  const ppc_course *course;
  const ppc_sheet *sheet;
  int columns[COLUMNS];
  GPtrArray *tasks;  // for each column, the task whose variants it sets, or NULL
} layout;

static void free_student(void *data) {
  ppc_student *student = data;
  g_free(student->name);
  g_free(student->group);
  g_free(student->login);
  g_hash_table_unref(student->variants);
  g_free(student);
}

void ppc_roster_free(ppc_roster *roster) {
  g_ptr_array_unref(roster->students);
  g_hash_table_unref(roster->by_login);
  g_hash_table_unref(roster->by_name);
  g_free(roster);
}

const ppc_student *ppc_roster_by_login(const ppc_roster *roster, const char *login) {
  g_autofree char *key = ppc_login_normalise(login);
  return g_hash_table_lookup(roster->by_login, key);
}

const ppc_student *ppc_roster_by_name(const ppc_roster *roster, const char *name,
                                      const char *group) {
  g_autofree char *key = ppc_normalise(name);
  const GPtrArray *namesakes = g_hash_table_lookup(roster->by_name, key);
  for (guint i = 0; namesakes && i < namesakes->len; i++) {
    const ppc_student *student = namesakes->pdata[i];
    if (namesakes->len == 1 || (group && ppc_same_text(group, student->group))) return student;
  }
  return NULL;
}

const ppc_variant *ppc_student_variant(const ppc_course *course, const ppc_student *student,
                                       const ppc_course_task *task) {
  const ppc_variant *set = student->variants ? g_hash_table_lookup(student->variants, task) : NULL;
  return set ? set : ppc_hashed_variant(course, task, student->name, student->group);
}

static bool find_task_columns(layout *plan, GError **error) {
  const ppc_row *header = plan->sheet->header;
  g_autoptr(GRegex) about_variants =
      g_regex_new("^(variant|вариант|task\\d|задача\\d|processes|threads)", 0, 0, NULL);
  g_autoptr(GRegex) filler = g_regex_new("variant|вариант|задача", 0, 0, NULL);
  for (guint i = 0; i < header->cells->len; i++) {
    const char *title = header->cells->pdata[i];
    g_autofree char *name = g_regex_replace_literal(filler, title, -1, 0, "", 0, NULL);
    const ppc_course_task *task = NULL;
    if (g_regex_match(about_variants, title, 0, NULL)) {
      bool is_plain = !*name && plan->course->tasks->len == 1;
      task = is_plain ? plan->course->tasks->pdata[0] : ppc_course_task_named(plan->course, name);
      if (!task || g_ptr_array_find(plan->tasks, task, NULL)) {
        return ppc_sheet_fail(plan->sheet, header, error,
                              "the column \"%s\" names %s; write it as in \"task 2\"", title,
                              task ? "a task for the second time" : "no task of course.yml");
      }
    }
    g_ptr_array_add(plan->tasks, (void *)task);
  }
  return true;
}

static bool read_variants(const layout *plan, const ppc_row *row, ppc_student *student,
                          GError **error) {
  for (guint column = 0; column < plan->tasks->len; column++) {
    ppc_course_task *task = plan->tasks->pdata[column];
    const char *text = ppc_row_cell(row, (int)column);
    if (!task || !*text || strcmp(text, "-") == 0) continue;
    g_autofree char *decimal = g_strdelimit(g_strdup(text), ",", '.');
    char *rest = NULL;
    double number = g_ascii_strtod(decimal, &rest);
    for (guint i = 0; i < task->variants->len; i++) {
      ppc_variant *variant = ppc_variant_at(task, i);
      if (*rest ? g_ascii_strcasecmp(text, variant->problem) == 0 : number == variant->number) {
        g_hash_table_insert(student->variants, task, variant);
      }
    }
    if (g_hash_table_contains(student->variants, task)) continue;
    return ppc_sheet_fail(plan->sheet, row, error, "task %d has no variant \"%.40s\" in course.yml",
                          task->number, text);
  }
  return true;
}

static char *read_name(const layout *plan, const ppc_row *row) {
  const int *columns = plan->columns;
  // Beside a last name alone, "name" is the first name.
  if (columns[NAME] >= 0 && (columns[LAST] < 0 || columns[FIRST] >= 0)) {
    return g_strdup(ppc_row_cell(row, columns[NAME]));
  }
  const int parts[] = {columns[LAST], MAX(columns[FIRST], columns[NAME]), columns[MIDDLE]};
  GString *name = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    const char *part = ppc_row_cell(row, parts[i]);
    if (*part) g_string_append_printf(name, name->len ? " %s" : "%s", part);
  }
  return g_string_free(name, FALSE);
}

static bool enrol(ppc_roster *roster, const layout *plan, const ppc_row *row, ppc_student *student,
                  GError **error) {
  const ppc_student *other = g_hash_table_lookup(roster->by_login, student->login);
  if (other) {
    return ppc_sheet_fail(plan->sheet, row, error, "the login %s is on line %d too", student->login,
                          other->line);
  }
  if (*student->login) g_hash_table_insert(roster->by_login, student->login, student);
  g_autofree char *key = ppc_normalise(student->name);
  GPtrArray *namesakes = g_hash_table_lookup(roster->by_name, key);
  if (!namesakes) {
    namesakes = g_ptr_array_new();
    g_hash_table_insert(roster->by_name, g_steal_pointer(&key), namesakes);
  }
  for (guint i = 0; i < namesakes->len; i++) {
    other = namesakes->pdata[i];
    if (!ppc_same_text(other->group, student->group)) continue;
    return ppc_sheet_fail(plan->sheet, row, error,
                          "%s is on line %d too; if these are two people, make their names differ",
                          student->name, other->line);
  }
  g_ptr_array_add(namesakes, student);
  return true;
}

static bool read_student(ppc_roster *roster, const layout *plan, const ppc_row *row,
                         GError **error) {
  ppc_student *student = g_new0(ppc_student, 1);
  *student = (ppc_student){.name = read_name(plan, row),
                           .group = g_strdup(ppc_row_cell(row, plan->columns[GROUP])),
                           .login = ppc_login_normalise(ppc_row_cell(row, plan->columns[LOGIN])),
                           .line = row->line,
                           .variants = g_hash_table_new(NULL, NULL)};
  g_ptr_array_add(roster->students, student);
  if (strpbrk(student->name, "\r\n") || strpbrk(student->group, "\r\n") ||
      strpbrk(student->login, "\r\n")) {
    return ppc_sheet_fail(plan->sheet, row, error, "a cell has several lines; is a quote open?");
  }
  if (!*student->name || (plan->columns[GROUP] >= 0 && !*student->group)) {
    return ppc_sheet_fail(plan->sheet, row, error,
                          "this row has no %s; if it is no student's, remove it",
                          *student->name ? "group" : "name");
  }
  return read_variants(plan, row, student, error) && enrol(roster, plan, row, student, error);
}

ppc_roster *ppc_roster_read(const ppc_course *course, const char *path, const char *shown,
                            GError **error) {
  static const char *const needed[] = {FULL_NAME "|" LAST_NAME, GROUP_NAME "|" LOGIN_NAME, NULL};
  g_autoptr(ppc_sheet) sheet = ppc_sheet_read(path, shown, needed, "name,group,login", error);
  if (!sheet) return NULL;
  g_autoptr(GPtrArray) tasks = g_ptr_array_new();
  layout plan = {.course = course, .sheet = sheet, .tasks = tasks};
  for (int i = 0; i < COLUMNS; i++) {
    if (!ppc_sheet_column(sheet, patterns[i], &plan.columns[i], error)) return NULL;
  }
  if (!find_task_columns(&plan, error)) return NULL;
  g_autoptr(ppc_roster) roster = g_new0(ppc_roster, 1);
  roster->students = g_ptr_array_new_with_free_func(free_student);
  roster->by_login = g_hash_table_new(g_str_hash, g_str_equal);
  roster->by_name =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < sheet->rows->len; i++) {
    if (!read_student(roster, &plan, sheet->rows->pdata[i], error)) return NULL;
  }
  return g_steal_pointer(&roster);
}

bool ppc_roster_find(const ppc_course *course, const char *files, const char *chosen,
                     ppc_roster **roster, GError **error) {
  g_autofree char *path = g_build_filename(files, PPC_ROSTER_FILE, NULL);
  if (!chosen && !g_file_test(path, G_FILE_TEST_EXISTS)) return true;
  *roster =
      ppc_roster_read(course, chosen ? chosen : path, chosen ? chosen : PPC_ROSTER_FILE, error);
  return *roster != NULL;
}
