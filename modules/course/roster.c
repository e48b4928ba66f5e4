#include "course/roster.h"

#include "course/name_columns.h"
#include "course/variant.h"

enum { EMAIL, ID, SIS_ID, SIS_LOGIN, DETAILS };

static const char *const detail_patterns[DETAILS] = {"email(address)?|почта", "(canvas)?id",
                                                     "sis(user)?id|idnumber|studentid",
                                                     "sislogin(id)?|moodle(user(name)?)?"};

// What a column sets for each student.
typedef struct {
  enum { NOTHING, VARIANT, EXTENSION } role;
  ppc_course_task *task;  // NULL for an extension of every task
} meaning;

typedef struct {
  const ppc_course *course;
  const ppc_sheet *sheet;
  ppc_name_columns names;
  int details[DETAILS];
  meaning *meanings;  // one for each column
} layout;

static void free_student(void *data) {
  ppc_student *student = data;
  char *texts[] = {student->name, student->group,  student->login,    student->email,
                   student->id,   student->sis_id, student->sis_login};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
  g_hash_table_unref(student->extensions);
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

ppc_extension ppc_student_extension(const ppc_student *student, const ppc_course_task *task) {
  const ppc_extension *extension = g_hash_table_lookup(student->extensions, task);
  if (!extension) extension = g_hash_table_lookup(student->extensions, NULL);
  return extension ? *extension : (ppc_extension){0};
}

static bool find_meaning(const layout *plan, guint column, GError **error) {
  const char *title = ppc_row_cell(plan->sheet->header, (int)column);
  meaning *found = &plan->meanings[column];
  if (g_regex_match_simple("extension|отсрочка", title, 0, 0)) {
    found->role = EXTENSION;
  } else if (g_regex_match_simple("^(variant|вариант|task\\d|задача\\d|processes|threads)", title,
                                  0, 0)) {
    found->role = VARIANT;
  } else {
    return true;
  }
  g_autoptr(GRegex) filler =
      g_regex_new("variant|вариант|задача|extension|отсрочка|days", 0, 0, NULL);
  g_autofree char *name = g_regex_replace_literal(filler, title, -1, 0, "", 0, NULL);
  found->task = (ppc_course_task *)ppc_course_task_named(plan->course, name);
  if (!*name && found->role == VARIANT && plan->course->tasks->len == 1)
    found->task = plan->course->tasks->pdata[0];
  const char *fault =
      !found->task && (*name || found->role == VARIANT) ? "no task of course.yml" : NULL;
  for (const meaning *earlier = plan->meanings; earlier < found; earlier++) {
    if (earlier->role == found->role && earlier->task == found->task)
      fault = "a task for the second time";
  }
  return !fault ||
         ppc_sheet_fail(plan->sheet, plan->sheet->header, error,
                        "the column \"%s\" names %s; it needs a task's number, as in \"%s 1\"",
                        title, fault, found->role == VARIANT ? "task" : "extension");
}

static bool read_variant(const layout *plan, const ppc_row *row, ppc_course_task *task,
                         const char *text, ppc_student *student, GError **error) {
  double number = 0;
  bool is_number = ppc_cell_number(text, &number);
  for (guint i = 0; i < task->variants->len; i++) {
    ppc_variant *variant = ppc_variant_at(task, i);
    if (is_number ? number == variant->number : g_ascii_strcasecmp(text, variant->problem) == 0) {
      g_hash_table_insert(student->variants, task, variant);
      return true;
    }
  }
  return ppc_sheet_fail(plan->sheet, row, error, "%s has no variant \"%.40s\" in course.yml",
                        task->label, text);
}

static bool read_settings(const layout *plan, const ppc_row *row, ppc_student *student,
                          GError **error) {
  for (guint column = 0; column < row->cells->len; column++) {
    const meaning *set = &plan->meanings[column];
    const char *text = ppc_row_cell(row, (int)column);
    if (!*text || strcmp(text, "-") == 0) continue;
    if (set->role == VARIANT && !read_variant(plan, row, set->task, text, student, error))
      return false;
    if (set->role != EXTENSION) continue;
    ppc_extension *extension = g_new0(ppc_extension, 1);
    g_hash_table_insert(student->extensions, set->task, extension);
    const char *fault = ppc_extension_parse(text, plan->course->zone, extension);
    if (fault)
      return ppc_sheet_fail(plan->sheet, row, error, "the extension \"%.40s\" %s", text, fault);
  }
  return true;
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
  *student = (ppc_student){.name = ppc_name_columns_name(&plan->names, row),
                           .group = g_strdup(ppc_row_cell(row, plan->names.group)),
                           .login = ppc_login_normalise(ppc_row_cell(row, plan->names.login)),
                           .email = g_strdup(ppc_row_cell(row, plan->details[EMAIL])),
                           .id = g_strdup(ppc_row_cell(row, plan->details[ID])),
                           .sis_id = g_strdup(ppc_row_cell(row, plan->details[SIS_ID])),
                           .sis_login = g_strdup(ppc_row_cell(row, plan->details[SIS_LOGIN])),
                           .extensions = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                           .line = row->line,
                           .variants = g_hash_table_new(NULL, NULL)};
  g_ptr_array_add(roster->students, student);
  if (strpbrk(student->name, "\r\n") || strpbrk(student->group, "\r\n") ||
      strpbrk(student->login, "\r\n")) {
    return ppc_sheet_fail(plan->sheet, row, error, "a cell has several lines; is a quote open?");
  }
  if (!*student->name || (plan->names.group >= 0 && !*student->group)) {
    return ppc_sheet_fail(plan->sheet, row, error,
                          "this row has no %s; if it is no student's, remove it",
                          *student->name ? "group" : "name");
  }
  return read_settings(plan, row, student, error) && enrol(roster, plan, row, student, error);
}

ppc_roster *ppc_roster_read(const ppc_course *course, const char *path, const char *shown,
                            GError **error) {
  static const char *const needed[] = {PPC_NAME_COLUMN, PPC_GROUP_COLUMN "|" PPC_LOGIN_COLUMN,
                                       NULL};
  g_autoptr(ppc_sheet) sheet = ppc_sheet_read(path, shown, needed, "name,group,login", error);
  if (!sheet) return NULL;
  g_autofree meaning *meanings = g_new0(meaning, sheet->header->cells->len);
  layout plan = {.course = course, .sheet = sheet, .meanings = meanings};
  if (!ppc_name_columns_find(sheet, &plan.names, error)) return NULL;
  for (int i = 0; i < DETAILS; i++) {
    if (!ppc_sheet_column(sheet, detail_patterns[i], &plan.details[i], error)) return NULL;
  }
  for (guint i = 0; i < sheet->header->cells->len; i++) {
    if (!find_meaning(&plan, i, error)) return NULL;
  }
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
  g_autofree char *directory = NULL;
  if (!chosen && !ppc_private_directory(NULL, &directory, error)) return false;
  g_autofree char *private = directory ? g_build_filename(directory, "roster.csv", NULL) : NULL;
  if (private && g_file_test(private, G_FILE_TEST_EXISTS)) chosen = private;
  g_autofree char *path = g_build_filename(files, PPC_ROSTER_FILE, NULL);
  if (!chosen && !g_file_test(path, G_FILE_TEST_EXISTS)) return true;
  *roster =
      ppc_roster_read(course, chosen ? chosen : path, chosen ? chosen : PPC_ROSTER_FILE, error);
  return *roster != NULL;
}
