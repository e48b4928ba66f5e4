#include "judge/submission/classes.h"

#include "base/files.h"
#include "base/json.h"

enum { DEEPEST_PART = 2, MOST_TASK_NUMBER = 99 };

ppc_task_form ppc_form_of(const ppc_tree *tree) {
  g_autoptr(GRegex) regex =
      g_regex_new("^\\h*#\\h*include\\h*[\"<](ppc/class\\.hpp|task/include/task\\.hpp)",
                  G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  ppc_task_form form = PPC_AS_FUNCTIONS;
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    g_autofree char *code = ppc_file_is_code(file) ? ppc_code_without_comments(file->bytes) : NULL;
    if (!code || !g_regex_match(regex, code, 0, NULL)) continue;
    if (strstr(code, "ppc/class.hpp")) return PPC_AS_CLASSES;
    form = PPC_AS_CLASSES_WITH_SUITES;
  }
  return form;
}

static bool lists_part(const char *settings, const char *part) {
  g_autoptr(GBytes) bytes = ppc_read_file(settings, NULL);
  g_autofree char *complaint = NULL;
  g_autoptr(json_t) json = bytes ? ppc_json_parse_object(bytes, &complaint, &(int){0}) : NULL;
  const json_t *member = ppc_json_member(json, "tasks");
  g_auto(GStrv) keys = g_strsplit(part, "/", -1);
  for (char **key = keys; *key; key++) member = ppc_json_member(member, *key);
  return json_is_object(member);
}

char *ppc_task_above(const char *directory, char **part) {
  g_autofree char *absolute = g_canonicalize_filename(directory, NULL);
  g_autofree char *above = g_strdup(absolute);
  for (int depth = 0; depth < DEEPEST_PART && strrchr(above, '/') > above; depth++) {
    *strrchr(above, '/') = '\0';
    g_autofree char *settings = g_build_filename(above, "settings.json", NULL);
    if (!lists_part(settings, absolute + strlen(above) + 1)) continue;
    *part = g_strdup(absolute + strlen(above) + 1);
    return g_steal_pointer(&above);
  }
  return NULL;
}

void ppc_mark_parts(const ppc_submission *submission) {
  for (guint i = 0; i < submission->tree->len; i++) {
    ppc_file *file = submission->tree->pdata[i];
    for (guint k = 0; k < submission->parts->len; k++) {
      const char *part = submission->parts->pdata[k];
      if (ppc_path_is_within(file->path, part) && file->path[strlen(part)])
        file->part_length = strlen(part) + 1;
    }
  }
}

void ppc_keep_part(ppc_submission *submission, const char *part) {
  for (guint i = submission->tree->len; i-- > 0;) {
    const ppc_file *file = submission->tree->pdata[i];
    if (file->part_length && !ppc_path_is_within(file->path, part))
      g_ptr_array_remove_index(submission->tree, i);
  }
}

int ppc_task_number_of(const ppc_submission *submission) {
  const char *text = submission->first_part ? submission->first_part : submission->task_number;
  gint64 number = text ? g_ascii_strtoll(text + strcspn(text, G_CSET_DIGITS), NULL, 10) : 0;
  return number >= 1 && number <= MOST_TASK_NUMBER ? (int)number : 1;
}

ppc_suite ppc_suite_of(const ppc_file *file) {
  if (!ppc_file_is_source(file) || !ppc_file_is_in(file, "tests")) return PPC_NO_SUITE;
  return ppc_file_is_in(file, "tests/performance") ? PPC_PERFORMANCE_SUITE : PPC_FUNCTIONAL_SUITE;
}

bool ppc_has_suite(const ppc_submission *submission, ppc_suite suite) {
  for (guint i = 0; i < submission->tree->len; i++) {
    if (ppc_suite_of(submission->tree->pdata[i]) == suite) return true;
  }
  return false;
}
