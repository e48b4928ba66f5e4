#include "submission/skeleton.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "problem/statement.h"
#include "submission/tree.h"

// Switching branches leaves behind what git ignores, such as .DS_Store.
bool ppc_task_place_is_free(const char *directory) {
  if (!g_file_test(directory, G_FILE_TEST_EXISTS)) return true;
  g_autoptr(GPtrArray) findings = ppc_findings_new();
  g_autoptr(GPtrArray) files = ppc_tree_read(directory, findings, NULL);
  return files && files->len == 0 && findings->len == 0;
}

static bool check_is_free(const char *directory, GError **error) {
  if (!*directory) return ppc_fail(error, PPC_ERROR_USAGE, "name a directory for the task");
  return ppc_task_place_is_free(directory) ||
         ppc_fail(error, PPC_ERROR_USAGE, "%s exists already, and was left as it is", directory);
}

char *ppc_skeleton_text(const char *name, const ppc_problem *problem, GError **error) {
  g_autofree char *source = ppc_installed_path("share/ppc/templates/%s", name);
  g_autofree char *contents = NULL;
  if (!g_file_get_contents(source, &contents, NULL, error)) return NULL;
  g_autofree char *fields = ppc_problem_describe_fields(problem);
  g_autoptr(GString) comment = g_string_new(NULL);
  ppc_text_append_indented(comment, "// ", fields);
  GString *text = g_string_new(contents);
  g_string_replace(text, "@TITLE@", problem->title, 0);
  g_string_replace(text, "@ID@", problem->id, 0);
  g_string_replace(text, "@VALID@", problem->valid_when, 0);
  g_string_replace(text, "@FIELDS@\n", comment->str, 0);
  return g_string_free(text, FALSE);
}

static bool write_template(const char *directory, const char *name, const char *target,
                           const ppc_problem *problem, GError **error) {
  g_autofree char *text = ppc_skeleton_text(name, problem, error);
  g_autofree char *path = g_build_filename(directory, target, NULL);
  return text && ppc_write_output(path, text, error);
}

static bool write_object(const char *directory, const char *name, json_t *taken, GError **error) {
  g_autoptr(json_t) json = taken;
  g_autofree char *path = g_build_filename(directory, name, NULL);
  return ppc_write_json(path, json, error);
}

bool ppc_write_skeleton(const char *directory, const ppc_problem *problem, const char *name,
                        const char *group, const char *login, GError **error) {
  if (!check_is_free(directory, error)) return false;
  json_t *info = json_pack("{s:{s:s, s:s, s:s*}}", "student", "full_name", name, "group_number",
                           group, "login", login);
  if (!info) return ppc_fail(error, PPC_ERROR_USAGE, "--name and --group must be UTF-8 text");
  g_autofree char *seq = g_strdup_printf("seq/%s.c", problem->id);
  g_autofree char *mpi = g_strdup_printf("mpi/%s.c", problem->id);
  return write_object(directory, "info.json", info, error) &&
         write_object(directory, "settings.json",
                      json_pack("{s:s, s:{s:s, s:s}}", "problem", problem->id, "tasks", "seq",
                                "enabled", "mpi", "enabled"),
                      error) &&
         write_template(directory, "seq.c", seq, problem, error) &&
         write_template(directory, "mpi.c", mpi, problem, error) &&
         write_template(directory, "report.md", "report.md", problem, error);
}

char *ppc_next_steps(const char *directory, const ppc_problem *problem) {
  g_autofree char *word = ppc_text_shell_word(directory);
  return g_strdup_printf(
      "  read the statement: ppc problems %s\n  write seq/%s.c, mpi/%s.c and report.md\n  ppc test "
      "%s\n",
      problem->id, problem->id, problem->id, word);
}
