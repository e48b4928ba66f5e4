#include <stdio.h>

#include "cli/command.h"
#include "course/course.h"
#include "problem/catalogue.h"
#include "submission/skeleton.h"
#include "submission/submission.h"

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
  if (!problem || !ppc_write_skeleton(arguments[0], problem, name ? name : PPC_PLACEHOLDER_NAME,
                                      group ? group : PPC_PLACEHOLDER_GROUP, NULL, error)) {
    return PPC_EXIT_FAILED;
  }
  printf("Wrote %s. Next:\n", arguments[0]);
  if (!name || !group) puts("  put your name and group in info.json");
  g_autofree char *steps = ppc_next_steps(arguments[0], problem);
  fputs(steps, stdout);
  return PPC_EXIT_PASSED;
}

const ppc_subcommand ppc_new_command = {"new", "DIR --problem ID", "Start a task", run};
