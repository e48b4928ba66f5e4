#include <stdio.h>

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "course/course.h"
#include "problem/catalogue.h"
#include "submission/submission.h"

static bool write_template(const char *directory, const char *name, const char *target,
                           const ppc_problem *problem, GError **error) {
  g_autofree char *source = ppc_installed_path("share/ppc/templates/%s", name);
  g_autofree char *contents = NULL;
  if (!g_file_get_contents(source, &contents, NULL, error)) return false;
  g_autofree char *fields = ppc_problem_describe_fields(problem);
  g_autoptr(GString) comment = g_string_new(NULL);
  ppc_text_append_indented(comment, "// ", fields);
  g_autoptr(GString) text = g_string_new(contents);
  g_string_replace(text, "@TITLE@", problem->title, 0);
  g_string_replace(text, "@ID@", problem->id, 0);
  g_string_replace(text, "@VALID@", problem->valid_when, 0);
  g_string_replace(text, "@FIELDS@\n", comment->str, 0);
  g_autofree char *path = g_build_filename(directory, target, NULL);
  return ppc_write_output(path, text->str, error);
}

static bool write_object(const char *directory, const char *name, json_t *taken, GError **error) {
  g_autoptr(json_t) json = taken;
  g_autofree char *path = g_build_filename(directory, name, NULL);
  return ppc_write_json(path, json, error);
}

static bool write_skeleton(const char *directory, const ppc_problem *problem, const char *name,
                           const char *group, GError **error) {
  json_t *info = json_pack("{s:{s:s, s:s}}", "student", "full_name", name, "group_number", group);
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

static bool check_is_free(const char *directory, GError **error) {
  g_autoptr(GPtrArray) names = ppc_list_directory(directory, NULL);
  if (!*directory) return ppc_fail(error, PPC_ERROR_USAGE, "name a directory for the task");
  return (names ? names->len == 0 : !g_file_test(directory, G_FILE_TEST_EXISTS)) ||
         ppc_fail(error, PPC_ERROR_USAGE, "%s exists already, and was left as it is", directory);
}

static int run(const ppc_subcommand *command, char **argv, GError **error) {
  g_autofree char *id = NULL;
  g_autofree char *name = NULL;
  g_autofree char *group = NULL;
  const GOptionEntry entries[] = {
      {"problem", 0, 0, G_OPTION_ARG_FILENAME, &id, "The problem, from `ppc problems`", "ID"},
      {"name", 0, 0, G_OPTION_ARG_FILENAME, &name, "Your full name, for info.json", "NAME"},
      {"group", 0, 0, G_OPTION_ARG_FILENAME, &group, "Your group, for info.json", "GROUP"},
      {0}};
  g_autoptr(GOptionContext) options = ppc_command_options(command, entries);
  g_auto(GStrv) arguments = ppc_command_parse(command, options, argv, 1, 1, error);
  if (!arguments) return PPC_EXIT_FAILED;
  if (!id) return ppc_fail(error, PPC_ERROR_USAGE, "add --problem ID; `ppc problems` lists them");
  g_autoptr(ppc_course) course = ppc_course_of_task(arguments[0], error);
  const ppc_problem *problem = course ? ppc_catalogue_load(course->problems, id, error) : NULL;
  if (!problem || !check_is_free(arguments[0], error) ||
      !write_skeleton(arguments[0], problem, name ? name : PPC_PLACEHOLDER_NAME,
                      group ? group : PPC_PLACEHOLDER_GROUP, error)) {
    return PPC_EXIT_FAILED;
  }
  g_autofree char *directory = ppc_text_shell_word(arguments[0]);
  printf("Wrote %s. Next:\n", arguments[0]);
  if (!name || !group) puts("  put your name and group in info.json");
  printf("  read the statement: ppc problems %s\n  write seq/%s.c and mpi/%s.c\n  ppc test %s\n",
         id, id, id, directory);
  return PPC_EXIT_PASSED;
}

const ppc_subcommand ppc_new_command = {"new", "DIR --problem ID", "Start a task", run};
